// The choice of pattern, grid and rule.

import { onState } from "./actions.js";
import { buttonsIn, element, input, onSubmit, setText } from "./dom.js";
import { brief } from "./numbers.js";
import { stopAndAct } from "./runner.js";

const GRID_SIZES = ["20,20", "30,30", "40,40", "50,50", "80,50", "100,100", "160,100", "256,256", "512,512", "1024,1024"];

const kind = element("grid-kind", HTMLSelectElement);
const size = element("grid-size", HTMLSelectElement);
const library = element("library", HTMLSelectElement);
const density = input("density");

/** @type {import("./server.js").State | undefined} */
let shown;

/** @param {string} sides As in 40,40. */
function offerSize(sides) {
  if ([...size.options].some((option) => option.value === sides)) return;
  const text = sides.split(",").map((side) => (side === "0" ? "∞" : brief(side, 6)));
  size.add(new Option(text.join(" × "), sides));
}

function showGrid() {
  if (!shown) return;
  kind.value = shown.grid.kind;
  size.disabled = shown.grid.kind === "plane";
  if (size.disabled) return;
  const sides = `${shown.grid.width},${shown.grid.height}`;
  offerSize(sides);
  size.value = sides;
}

/** @param {string} name */
const loadPreset = (name) => stopAndAct("preset", { name, percent: density.value });

// From the plane, the size is the one in the list if the pattern fits it, or else the next that does.
function growSizeToFit() {
  if (!size.disabled || !shown?.box || shown.preset) return;
  const needed = [shown.box.width, shown.box.height].map(BigInt);
  /** @param {string} sides */
  const fits = (sides) => sides.split(",").every((side, axis) => BigInt(side) >= needed[axis]);
  size.value = [size.value, ...GRID_SIZES].find(fits) ?? size.value;
}

async function changeGrid() {
  growSizeToFit();
  const grid = kind.value === "plane" ? "" : (kind.value === "torus" ? "T" : "P") + size.value;
  await stopAndAct("grid", { grid, percent: density.value });
  showGrid();
}

/** @param {{name: string, title: string}[]} patterns */
export function offerLibrary(patterns) {
  patterns.sort((a, b) => a.title.localeCompare(b.title));
  for (const { name, title } of patterns) library.add(new Option(title, name));
}

onState((state, action) => {
  shown = state;
  // A run must not take back what the user is typing or choosing.
  if (action === "run") return;
  showGrid();
  input("rule").value = state.transitions;
  if (["preset", "open", "undo", "redo"].includes(action)) library.value = "";
  for (const preset of buttonsIn("presets")) preset.ariaPressed = String(preset.value === state.preset);
});

GRID_SIZES.forEach(offerSize);
size.value = "40,40";
kind.addEventListener("change", changeGrid);
size.addEventListener("change", changeGrid);
library.addEventListener("change", () => library.value && stopAndAct("library", { name: library.value }));
density.addEventListener("input", () => setText("density-text", `${density.value}%`));
density.addEventListener("change", () => loadPreset("random"));
for (const preset of buttonsIn("presets")) preset.addEventListener("click", () => loadPreset(preset.value));
onSubmit("rule-form", () => stopAndAct("rule", { rule: input("rule").value.trim() }));
