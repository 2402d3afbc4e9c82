// Each module wires up its own part of the page.
import "./facts.js";
import "./files.js";
import "./keys.js";
import "./plot.js";
import "./pointer.js";

import { act } from "./actions.js";
import { connect } from "./server.js";
import { offerLibrary } from "./settings.js";
import { complain } from "./status.js";

try {
  offerLibrary(await connect());
  await act("state");
} catch (error) {
  complain(error);
}
