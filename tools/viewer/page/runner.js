// Start and Stop, the speed, and the steps and jumps through time.

import { act, cancel, onState } from "./actions.js";
import { whenShown } from "./board.js";
import { button, input, onSubmit, setText } from "./dom.js";
import { brief, greatest, grouped, log2 } from "./numbers.js";
import { say } from "./status.js";

const MOST_FRAMES_A_SECOND = 60;
// Generations a second. Past the frame rate the steps are powers of two, which HashLife likes.
const SPEEDS = [1, 2, 5, 10, 20, 30, 60, 120, 240, 480, 1920, 7680, 61440];
// At exponential speed, each frame adds about 2^-this of the generation.
const EXPONENTIAL_SHIFT = 3;

const slider = input("speed");
let generation = 0n;
/** @type {AbortController | undefined} */
let run;

const speed = () => SPEEDS[slider.valueAsNumber];

function stepSize() {
  const steady = BigInt(Math.ceil(speed() / MOST_FRAMES_A_SECOND));
  if (!input("exponential").checked) return steady;
  return greatest(steady, 1n << BigInt(Math.floor(log2(generation + 1n)) - EXPONENTIAL_SHIFT));
}

/** @param {import("./server.js").State} state */
function verdictOn({ population, isStill, period, speed: shipSpeed }) {
  if (isStill) return population === "0" ? "Stopped: the grid is empty." : "Stopped: the grid is still.";
  if (!period) return "";
  return `${shipSpeed ? `Moving at ${shipSpeed}` : "Periodic"}, with period ${brief(period)}.`;
}

/** @returns {Promise<number>} */
const nextAnimationFrame = () => new Promise(requestAnimationFrame);

/** @param {AbortSignal} stopped */
async function runUntil(stopped) {
  say("");
  let shownVerdict = "";
  for (let continues = false; !stopped.aborted; continues = true) {
    const began = performance.now();
    // The last frame's cells are fetched while the next is computed.
    const [state] = await Promise.all([act("run", { step: stepSize(), continues }), whenShown()]);
    if (!state) return;
    if (verdictOn(state) !== shownVerdict) say((shownVerdict = verdictOn(state)));
    if (state.isStill) return;
    const due = () => began + 1000 / Math.min(speed(), MOST_FRAMES_A_SECOND) - 8;
    while (!stopped.aborted && performance.now() < due()) await nextAnimationFrame();
  }
}

/** @param {AbortController | undefined} next */
function setRun(next) {
  run = next;
  setText("start", run ? "Stop" : "Start");
}

export function stop() {
  if (!run) return;
  run.abort();
  setRun(undefined);
  cancel("run");
}

async function start() {
  const mine = new AbortController();
  setRun(mine);
  await runUntil(mine.signal);
  if (run === mine) setRun(undefined);
}

/**
 * Acts as `act` does, on a pattern at rest.
 * @param {Parameters<typeof act>} details
 */
export function stopAndAct(...details) {
  stop();
  return act(...details);
}

function showSpeed() {
  const text = `${grouped(BigInt(speed()))} gen/s`;
  setText("speed-text", text);
  slider.ariaValueText = text;
}

/** @param {number} notches */
export function changeSpeed(notches) {
  slider.valueAsNumber += notches;
  showSpeed();
}

onState((state) => {
  generation = BigInt(state.generation);
  button("back").disabled = state.generation === state.earliest;
  button("undo").disabled = !state.canUndo;
  button("redo").disabled = !state.canRedo;
});

showSpeed();
slider.addEventListener("input", showSpeed);
button("start").addEventListener("click", () => (run ? stop() : start()));
button("cancel").addEventListener("click", () => {
  stop();
  cancel();
});
button("step").addEventListener("click", () => stopAndAct("step", { by: 1 }));
button("back").addEventListener("click", () => stopAndAct("step", { by: -1 }));
for (const action of ["reset", "undo", "redo"]) {
  button(action).addEventListener("click", () => stopAndAct(action));
}
onSubmit("jump-form", () => stopAndAct("jump", { generation: input("target").value.trim() }));
