import { boxOf } from "./camera.js";
import { contextOf } from "./dom.js";
import { greatest, least } from "./numbers.js";
import { ask } from "./server.js";
import { colours } from "./theme.js";

/** @import { Box, Camera } from "./camera.js" */

// Even the faintest sample stands out, so that a lone glider can be seen.
const FAINTEST = 0.4;

/** A pixel, in memory's order, for each density. */
function shades() {
  const ink = [1, 3, 5].map((at) => parseInt(colours.ink.slice(at, at + 2), 16));
  const bytes = new Uint8ClampedArray(256 * 4);
  for (let density = 1; density < 256; density++) {
    bytes.set([...ink, 255 * FAINTEST + density * (1 - FAINTEST)], density * 4);
  }
  return new Uint32Array(bytes.buffer);
}

/** The cells in view, as the program last sampled them. Until new ones come, they are stretched. */
export class Samples {
  #image = document.createElement("canvas");
  /** @type {Box | undefined} */
  #box;

  /**
   * @param {Camera} camera
   * @param {import("./server.js").BoxText | null} patternBox
   */
  async fetch(camera, patternBox) {
    const level = BigInt(camera.level);
    const view = camera.view();
    const pattern = patternBox && boxOf(patternBox);
    /** @type {(start: "x" | "y", size: "width" | "height") => [bigint, number]} */
    const span = (start, size) => {
      if (!pattern) return [0n, 0];
      const first = greatest(view[start], pattern[start]) >> level;
      const last = least(view[start] + view[size], pattern[start] + pattern[size]) >> level;
      // A sample may lie half its side out of place, and a lone one is widened.
      return [(first - 2n) << level, Number(last - first) + 5];
    };
    const [x, width] = span("x", "width");
    const [y, height] = span("y", "height");
    if (width <= 0 || height <= 0) {
      this.#box = undefined;
      return;
    }
    const response = await ask("frame", { x, y, level, width, height });
    this.#paint(new Uint8Array(await response.arrayBuffer()), width, height);
    this.#box = { x, y, width: BigInt(width) << level, height: BigInt(height) << level };
  }

  /**
   * @param {Uint8Array} densities
   * @param {number} width
   * @param {number} height
   */
  #paint(densities, width, height) {
    const image = new ImageData(width, height);
    const pixels = new Uint32Array(image.data.buffer);
    const shadeOf = shades();
    for (let i = 0; i < pixels.length; i++) pixels[i] = shadeOf[densities[i]];
    this.#image.width = width;
    this.#image.height = height;
    contextOf(this.#image).putImageData(image, 0, 0);
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Camera} camera
   */
  draw(context, camera) {
    if (!this.#box) return;
    const { left, top, width, height } = camera.place(this.#box);
    context.imageSmoothingEnabled = false;
    context.drawImage(this.#image, left, top, width, height);
  }
}
