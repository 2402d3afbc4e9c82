// The canvas that shows the cells, and its camera.

import { onState } from "./actions.js";
import { boxOf, Camera } from "./camera.js";
import { button, coalesced, contextOf, element, setText, trackSize } from "./dom.js";
import { drawLabels } from "./labels.js";
import { brief, greatest, least } from "./numbers.js";
import { Samples } from "./samples.js";
import { complain } from "./status.js";
import { colours, onTheme } from "./theme.js";

/**
 * @import { Box, Cell } from "./camera.js"
 * @import { Label } from "./labels.js"
 * @import { Mark, State } from "./server.js"
 */

const LEAST_RULED_CELL = 7;
const LARGEST_WHOLE_GRID = 4096n;
const NEW_PATTERN_ACTIONS = ["state", "preset", "library", "open", "grid"];
// These keep the view where it is unless the pattern leaves it.
const GRADUAL_ACTIONS = ["run", "step", "rule", "switch"];

export const canvas = element("board", HTMLCanvasElement);
export const camera = new Camera(canvas);
const context = contextOf(canvas);
const samples = new Samples();

/** @type {State | undefined} */
let state;
/** @type {Label[]} */
let labels = [];
/** @type {Cell | undefined} */
let cursor;
// The camera follows the pattern until the user moves it.
let isFollowing = true;
let isDrawDue = false;

/**
 * The part of `box` that lies on the grid.
 * @param {Box} box
 */
function onGrid(box) {
  /** @type {(start: bigint, size: bigint, side: bigint) => bigint[]} */
  const cut = (start, size, side) => {
    if (side === 0n) return [start, size];
    const first = greatest(start, -(side / 2n));
    return [first, greatest(least(start + size, side - side / 2n) - first, 0n)];
  };
  const [x, width] = cut(box.x, box.width, BigInt(state?.grid.width ?? 0));
  const [y, height] = cut(box.y, box.height, BigInt(state?.grid.height ?? 0));
  return { x, y, width, height };
}

/** @param {Cell} cell */
export function isOnGrid(cell) {
  const { width, height } = onGrid({ ...cell, width: 1n, height: 1n });
  return width * height === 1n;
}

/** @param {Mark} mark */
const areaOf = (mark) => ({ x: BigInt(mark.x) - 4n, y: BigInt(mark.y) - 4n, width: 9n, height: 9n });

/** @type {(outer: Box, inner: Box) => boolean} */
const contains = (outer, inner) =>
  outer.x <= inner.x && inner.x + inner.width <= outer.x + outer.width &&
  outer.y <= inner.y && inner.y + inner.height <= outer.y + outer.height;

/** @param {Cell} cell */
export const switchAt = (cell) =>
  state?.marks.find((mark) => mark.isSwitch && contains(areaOf(mark), { ...cell, width: 1n, height: 1n }));

function drawGrid() {
  const { left, top, width, height } = camera.place(onGrid(camera.view()));
  context.fillStyle = colours.outside;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.fillStyle = colours.paper;
  context.fillRect(left, top, width, height);
  samples.draw(context, camera);
  const side = camera.sampleSize;
  if (camera.level > 0 || side < LEAST_RULED_CELL * devicePixelRatio) return;
  context.fillStyle = colours.grid;
  for (let x = side; x < width; x += side) context.fillRect(left + x, top, 1, height);
  for (let y = side; y < height; y += side) context.fillRect(left, top + y, width, 1);
}

function draw() {
  isDrawDue = false;
  drawGrid();
  const marks = (state?.marks ?? []).map((mark) => ({
    text: mark.isSwitch ? `${mark.label}: ${mark.isOn ? "on" : "off"}` : mark.label,
    box: areaOf(mark),
  }));
  drawLabels(context, camera, [...marks, ...labels]);
  if (cursor) {
    const { left, top, width } = camera.place({ ...cursor, width: 1n, height: 1n });
    context.strokeStyle = colours.accent;
    context.lineWidth = 2 * devicePixelRatio;
    context.strokeRect(left, top, width + 1, width + 1);
  }
}

function drawSoon() {
  if (!isDrawDue) requestAnimationFrame(draw);
  isDrawDue = true;
}

const resample = coalesced(async () => {
  await samples.fetch(camera, state?.box ?? null).catch(complain);
  drawSoon();
});
let sampling = Promise.resolve();

/** Resolves once the cells of the latest state have come. */
export const whenShown = () => sampling;

function refresh() {
  const size = camera.sampleSize / devicePixelRatio;
  const cells = 1n << BigInt(camera.level);
  setText("scale", camera.level === 0 ? `${Math.round(size * 10) / 10} px a cell` : `${brief(cells, 7)} cells a dot`);
  sampling = resample();
}

/** @param {number} share */
function fitPattern(share) {
  if (!state) return;
  const [width, height] = [BigInt(state.grid.width), BigInt(state.grid.height)];
  if (width * height > 0n && greatest(width, height) <= LARGEST_WHOLE_GRID) {
    camera.fit({ x: -(width / 2n), y: -(height / 2n), width, height }, 0.99);
    return;
  }
  const boxes = [...(state.box ? [boxOf(state.box)] : []), ...state.marks.map(areaOf)];
  if (boxes.length === 0) boxes.push({ x: -20n, y: -20n, width: 40n, height: 40n });
  const x = boxes.map((box) => box.x).reduce(least);
  const y = boxes.map((box) => box.y).reduce(least);
  const right = boxes.map((box) => box.x + box.width).reduce(greatest);
  const bottom = boxes.map((box) => box.y + box.height).reduce(greatest);
  camera.fit({ x, y, width: right - x, height: bottom - y }, share);
}

/** Shows the whole pattern, and follows it from now on. */
export function fit() {
  isFollowing = true;
  fitPattern(0.9);
  refresh();
}

/** Call after moving the camera for the user. */
export function cameraMoved() {
  isFollowing = false;
  drawSoon();
  refresh();
}

/**
 * @param {number} doublings
 * @param {number} [left]
 * @param {number} [top]
 */
export function zoom(doublings, left, top) {
  // Far past the whole pattern there is nothing more to see.
  const reach = state?.box ? greatest(BigInt(state.box.width), BigInt(state.box.height)) : 0n;
  if (doublings < 0 && camera.view().width > (reach + (1n << 24n)) << 8n) return;
  camera.zoomBy(doublings, left, top);
  cameraMoved();
}

/** @param {Cell | undefined} cell */
export function showCursor(cell) {
  cursor = cell;
  drawSoon();
}

onState((next, action) => {
  const outlook = (/** @type {State | undefined} */ of) => JSON.stringify([of?.generation, of?.grid, of?.notes]);
  const takesBackStroke = ["undo", "redo"].includes(action) && outlook(state) === outlook(next);
  state = next;
  labels = (next.fate?.objects ?? []).map(({ apgcode, name, box }) => ({
    text: name ?? apgcode.slice(0, 24),
    box: boxOf(box),
  }));
  if (NEW_PATTERN_ACTIONS.includes(action)) isFollowing = true;
  if (isFollowing && (takesBackStroke || GRADUAL_ACTIONS.includes(action))) {
    // A circuit is watched where it is, though its gliders fly off.
    const hasLeft = next.box && next.marks.length === 0 && !contains(camera.view(), boxOf(next.box));
    if (hasLeft) fitPattern(0.5);
  } else if (isFollowing && action !== "paint") {
    fitPattern(0.9);
  }
  refresh();
});

trackSize(canvas, () => {
  if (isFollowing) fitPattern(0.9);
  draw();
  refresh();
});
onTheme(refresh);
button("fit").addEventListener("click", fit);
button("zoom-in").addEventListener("click", () => zoom(1));
button("zoom-out").addEventListener("click", () => zoom(-1));
