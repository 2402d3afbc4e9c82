import { camera, cameraMoved, canvas, isOnGrid } from "./board.js";
import { button } from "./dom.js";
import { inspect, inspectedCell } from "./inspector.js";
import { changeSpeed } from "./runner.js";
import { press } from "./stroke.js";

/** @param {string} id */
const clicks = (id) => () => button(id).click();

/** @type {Record<string, () => void>} */
const SHORTCUTS = {
  " ": clicks("start"),
  n: clicks("step"),
  b: clicks("back"),
  r: clicks("reset"),
  c: clicks("classify"),
  f: clicks("fit"),
  "+": clicks("zoom-in"),
  "=": clicks("zoom-in"),
  "-": clicks("zoom-out"),
  "[": () => changeSpeed(-1),
  "]": () => changeSpeed(1),
};

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {[number, number]} direction
 * @param {boolean} pans
 */
function move([right, down], pans) {
  if (!pans && camera.level === 0) {
    const from = inspectedCell();
    const cell = from
      ? { x: from.x + BigInt(right), y: from.y + BigInt(down) }
      : camera.cellAt(canvas.width / 2, canvas.height / 2);
    if (!isOnGrid(cell)) return;
    inspect(cell);
    const { left, top, width } = camera.place({ ...cell, width: 1n, height: 1n });
    if (Math.min(left, top, canvas.width - left - width, canvas.height - top - width) >= 0) return;
  }
  camera.pan((-right * canvas.width) / 8, (-down * canvas.height) / 8);
  cameraMoved();
}

/**
 * Whether the control that has the focus has its own use for the key.
 * @param {KeyboardEvent} event
 */
function belongsToControl({ target, key }) {
  if (target instanceof HTMLInputElement && target.type === "text") return true;
  if (target instanceof HTMLSelectElement) return true;
  return key === " " && target instanceof Element && target.matches("button, summary, input:not([type=range])");
}

/** @param {KeyboardEvent} event */
function actionFor(event) {
  const key = event.key.toLowerCase();
  if (key === "escape") return clicks("cancel");
  if (belongsToControl(event) || event.altKey) return undefined;
  if (event.ctrlKey || event.metaKey) {
    if (key === "z") return clicks(event.shiftKey ? "redo" : "undo");
    return key === "y" ? clicks("redo") : undefined;
  }
  if (event.target !== canvas) return SHORTCUTS[key];
  if (event.key in ARROWS) return () => move(ARROWS[event.key], event.shiftKey);
  const cell = inspectedCell();
  return key === "enter" && cell ? () => press(cell) : SHORTCUTS[key];
}

let isUsingPointer = false;

addEventListener("pointerdown", () => (isUsingPointer = true));
addEventListener("keydown", (event) => {
  isUsingPointer = false;
  const action = actionFor(event);
  if (!action) return;
  event.preventDefault();
  action();
});

// A control that was worked with the pointer gives the keys back, so that Space starts the run.
for (const [type, controls] of [["click", "button"], ["change", "select, [type=checkbox], [type=radio]"]]) {
  addEventListener(type, ({ target }) => {
    if (isUsingPointer && target instanceof HTMLElement && target.matches(controls)) target.blur();
  });
}
