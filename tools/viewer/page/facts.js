// The counters, the pattern's notes and switches, and its fate.

import { act, onState } from "./actions.js";
import { button, element, setText } from "./dom.js";
import { brief, grouped, sentence } from "./numbers.js";
import { stopAndAct } from "./runner.js";
import { say } from "./status.js";

/** @import { Mark, State } from "./server.js" */

const MOST_CENSUS_ROWS = 200;
// What the pattern becomes doesn't change as it runs.
const KEEPS_FATE = ["run", "step", "jump"];

/** @param {State} state */
function showCounters(state) {
  for (const counter of /** @type {const} */ (["generation", "population"])) {
    setText(counter, brief(state[counter]));
    element(counter, HTMLElement).title = grouped(state[counter]);
  }
}

/** @param {State} state */
function showNotes({ notes, marks }) {
  // The comments that make marks are shown as marks.
  const lines = notes.comments.split("\n");
  const prose = lines.filter((line) => !marks.some(({ label }) => line.startsWith(`${label} at (`)));
  setText("name", notes.name || "Untitled");
  setText("author", notes.author);
  setText("comments", prose.join("\n").trim());
  document.title = notes.name ? `${notes.name} · lifefate` : "lifefate";
}

/** @param {Mark} mark */
function checkboxFor({ label, x, y }) {
  const box = Object.assign(document.createElement("input"), { type: "checkbox" });
  box.addEventListener("change", () => act("switch", { x, y }));
  const row = document.createElement("label");
  row.append(box, label);
  return row;
}

/**
 * @param {Mark[]} switches
 * @param {boolean} areNew If not, the checkboxes stay, and so does the focus.
 */
function showSwitches(switches, areNew) {
  const list = element("switches", HTMLElement);
  if (areNew) list.replaceChildren(...switches.map(checkboxFor));
  list.querySelectorAll("input").forEach((box, i) => (box.checked = switches[i].isOn));
}

/** @param {State} state */
function showFate(state) {
  const { fate } = state;
  setText("fate", fate ? `${sentence(fate.text)}.` : "Classify proves what the pattern becomes.");
  if (fate?.objects && fate.lifespan !== "0") say("This is where it has settled. Undo goes back.");
  const census = Object.entries(fate?.census ?? fate?.emits ?? {});
  const rows = census.slice(0, MOST_CENSUS_ROWS).map(([apgcode, { name, count }]) => {
    const row = document.createElement("tr");
    row.title = apgcode;
    row.insertCell().textContent = name ?? apgcode.slice(0, 40);
    row.insertCell().textContent = brief(count);
    return row;
  });
  const more = census.length > rows.length ? `, the commonest ${rows.length} of ${census.length} kinds` : "";
  setText("census-kind", fate?.emits ? "Emitted each period" : `Object${more}`);
  element("census-rows", HTMLElement).replaceChildren(...rows);
  element("census", HTMLElement).hidden = rows.length === 0;
}

onState((state, action) => {
  showCounters(state);
  if (KEEPS_FATE.includes(action)) return;
  showNotes(state);
  showSwitches(state.marks.filter((mark) => mark.isSwitch), action !== "switch");
  showFate(state);
});

button("classify").addEventListener("click", async () => {
  if (await stopAndAct("classify")) element("census", HTMLElement).scrollIntoView({ block: "nearest" });
});
