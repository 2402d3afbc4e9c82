// The mouse, pen and fingers on the board.

import { camera, cameraMoved, canvas, isOnGrid, zoom } from "./board.js";
import { input } from "./dom.js";
import { inspect } from "./inspector.js";
import { press } from "./stroke.js";

/** @typedef {{left: number, top: number}} Place */

const WHEEL_PIXELS_A_DOUBLING = 250;
const WHEEL_PIXELS_A_LINE = 33;

/** @type {Map<number, Place>} */
const pressed = new Map();
/** @type {ReturnType<typeof press>} */
let stroke;
/**
 * A first finger draws only once it moves or lifts, since a second may come to pinch.
 * @type {Place | undefined}
 */
let touchedAt;
let isDrawing = false;

/** @type {(event: MouseEvent) => Place} */
function placeOf(event) {
  const { left, top, width } = canvas.getBoundingClientRect();
  const scale = canvas.width / width;
  return { left: (event.clientX - left) * scale, top: (event.clientY - top) * scale };
}

/** @param {Place} place */
const cellAt = (place) => camera.cellAt(place.left, place.top);

/** @type {(a: Place, b: Place) => number} */
const distance = (a, b) => Math.hypot(a.left - b.left, a.top - b.top);

const canDraw = () => input("tool-draw").checked && camera.level === 0;

function beginTouchStroke() {
  if (touchedAt) stroke = press(cellAt(touchedAt));
  touchedAt = undefined;
}

/**
 * @param {number} id
 * @param {Place} from
 * @param {Place} to
 */
function drag(id, from, to) {
  if (isDrawing) {
    if (touchedAt && distance(touchedAt, to) > 8 * devicePixelRatio) beginTouchStroke();
    stroke?.extendTo(cellAt(to));
    return;
  }
  const other = [...pressed].find(([otherId]) => otherId !== id)?.[1];
  if (other) {
    const doublings = Math.log2((distance(to, other) + 1) / (distance(from, other) + 1));
    zoom(doublings, (to.left + other.left) / 2, (to.top + other.top) / 2);
  }
  camera.pan((to.left - from.left) / pressed.size, (to.top - from.top) / pressed.size);
  cameraMoved();
}

canvas.addEventListener("pointerdown", (event) => {
  canvas.setPointerCapture(event.pointerId);
  const place = placeOf(event);
  pressed.set(event.pointerId, place);
  isDrawing = canDraw() && event.button === 0 && !event.shiftKey && pressed.size === 1;
  touchedAt = isDrawing && event.pointerType === "touch" ? place : undefined;
  stroke = isDrawing && !touchedAt ? press(cellAt(place)) : undefined;
});

canvas.addEventListener("pointermove", (event) => {
  const place = placeOf(event);
  const before = pressed.get(event.pointerId);
  if (before) {
    pressed.set(event.pointerId, place);
    drag(event.pointerId, before, place);
  }
  const cell = cellAt(place);
  inspect(camera.level === 0 && isOnGrid(cell) ? cell : undefined);
  canvas.classList.toggle("moves", !canDraw());
});

canvas.addEventListener("pointerup", (event) => {
  beginTouchStroke();
  pressed.delete(event.pointerId);
});
canvas.addEventListener("pointercancel", (event) => pressed.delete(event.pointerId));
canvas.addEventListener("pointerleave", () => inspect(undefined));
canvas.addEventListener("contextmenu", (event) => event.preventDefault());

canvas.addEventListener(
  "wheel",
  (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : WHEEL_PIXELS_A_LINE);
    const { left, top } = placeOf(event);
    zoom(-pixels / WHEEL_PIXELS_A_DOUBLING, left, top);
  },
  { passive: false },
);
