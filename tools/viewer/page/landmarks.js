// The signposts, objects and sources that are labelled on the board, each where it is now.

import { latest } from "./actions.js";
import { camera, onDraw } from "./board.js";
import { boxOf } from "./boxes.js";
import { signpostText } from "./facts.js";
import { drawLabels } from "./labels.js";
import { brief } from "./numbers.js";
import { stopAndAct } from "./runner.js";
import { visit } from "./travel.js";

/**
 * @import { Box } from "./boxes.js"
 * @import { Fate, Mover, State } from "./server.js"
 * @typedef {{text: string, kind: string, box: Box, period: bigint, dx: bigint, dy: bigint}} Landmark
 */

/** @type {Landmark[]} */
let landmarks = [];
// From the start of the proof to the generation of their boxes.
let delay = 0n;

/** @type {(mover: Mover, text: string, kind: string) => Landmark} */
const landmarkOf = ({ box, period, displacement: { dx, dy } }, text, kind) =>
  ({ text, kind, box: boxOf(box), period: BigInt(period), dx: BigInt(dx), dy: BigInt(dy) });

/**
 * @param {Fate} fate
 * @returns {Landmark[]} The objects, whose kinds are apgcodes, or the sources.
 */
export function useLandmarksOf(fate) {
  delay = BigInt(fate.lifespan ?? fate.settled_by ?? 0);
  landmarks = [
    ...(fate.objects ?? []).map((object) => landmarkOf(object, object.name ?? object.apgcode.slice(0, 24), object.apgcode)),
    ...(fate.sources ?? []).map((source) => landmarkOf(source, `source of period ${brief(source.period)}`, "source")),
  ];
  return landmarks;
}

/** @param {State} state */
const ageIn = (state) => BigInt(state.generation) - BigInt(state.earliest) - delay;

/**
 * In another phase it may have another shape, so its box is then a little wider.
 * @param {Landmark} landmark
 * @param {bigint} age
 * @param {State["grid"]} grid
 */
function boxAt({ box, period, dx, dy }, age, grid) {
  const slack = age % period === 0n ? 0n : 1n;
  /** @type {(start: bigint, step: bigint, sideText: string) => bigint} */
  const moved = (start, step, sideText) => {
    const [place, side] = [start + (step * age) / period, BigInt(sideText)];
    return (side === 0n ? place : ((((place + side / 2n) % side) + side) % side) - side / 2n) - slack;
  };
  const [width, height] = [box.width + 2n * slack, box.height + 2n * slack];
  return { x: moved(box.x, dx, grid.width), y: moved(box.y, dy, grid.height), width, height };
}

/** @type {(landmark: Landmark, age: bigint, state: State) => boolean} */
const isPlaced = ({ dx, dy }, age, { rule }) =>
  // Only a plain torus brings a ship back in a way that is easy to follow.
  age === 0n || (age > 0n && ((dx === 0n && dy === 0n) || /^[^:]*(:[TP]\d+,\d+)?$/.test(rule)));

/**
 * Goes to the generation of the verdict first, if it can't be placed at this one.
 * @param {Landmark} landmark
 */
export async function visitLandmark(landmark) {
  let state = latest();
  if (state && !isPlaced(landmark, ageIn(state), state)) {
    state = await stopAndAct("jump", { generation: BigInt(state.earliest) + delay });
  }
  if (state) visit(boxAt(landmark, ageIn(state), state.grid));
}

onDraw((context) => {
  const state = latest();
  if (!state) return;
  const age = ageIn(state);
  const placed = state.hasFate ? landmarks.filter((landmark) => isPlaced(landmark, age, state)) : [];
  drawLabels(context, camera, [
    ...state.signposts.map((signpost) => ({ text: signpostText(signpost), box: boxOf(signpost.box) })),
    ...placed.map((landmark) => ({ text: landmark.text, box: boxAt(landmark, age, state.grid) })),
  ]);
});
