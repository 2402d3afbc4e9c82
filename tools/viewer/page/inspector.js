// Says what the rule will do to the cell under the pointer or the keyboard's cursor.

import { onState } from "./actions.js";
import { showCursor } from "./board.js";
import { coalesced, setText } from "./dom.js";
import { brief } from "./numbers.js";
import { ask } from "./server.js";

/** @import { Cell } from "./camera.js" */

const HINT = "Point at a cell to see what the rule will do to it.";

/** @type {Cell | undefined} */
let inspected;

/**
 * @param {Cell} cell
 * @param {import("./server.js").CellFacts} facts
 */
function explain({ x, y }, { isAlive, neighbours, willLive, reason }) {
  const [now, next] = [isAlive, willLive].map((lives) => (lives ? "alive" : "dead"));
  const count = `${neighbours} ${neighbours === 1 ? "neighbour" : "neighbours"}`;
  return `Cell (${brief(x)}, ${brief(y)}) is ${now}, with ${count}. Next it is ${next}: ${reason}.`;
}

const update = coalesced(async () => {
  const cell = inspected;
  const facts = cell && (await ask("cell", cell).then((response) => response.json(), () => null));
  setText("cell", cell && facts ? explain(cell, facts) : HINT);
});

/** @param {Cell | undefined} cell */
export function inspect(cell) {
  if (cell?.x === inspected?.x && cell?.y === inspected?.y) return;
  inspected = cell;
  showCursor(cell);
  update();
}

export const inspectedCell = () => inspected;

onState(update);
