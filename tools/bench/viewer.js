// Prints the viewer's frame rates for docs/performance.md. Run tests/run first, install Debian's
// golly package, and keep the machine quiet.

import { execFileSync } from "node:child_process";

import { startChromium, startViewer } from "./browser.js";

const SECONDS = 5;

/**
 * Counts the pictures that reach the canvas with newly sampled cells, and not just stretched ones.
 * @param {import("playwright-core").Page} page
 * @param {boolean} zooms In and out, by a notch of the wheel at each of the screen's frames.
 */
function framesASecond(page, zooms) {
  return page.evaluate(
    async ({ seconds, turnsWheel }) => {
      const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("board"));
      const prototype = CanvasRenderingContext2D.prototype;
      const { putImageData } = prototype;
      let isFresh = false;
      prototype.putImageData = function (/** @type {ImageData} */ image) {
        isFresh = true;
        putImageData.call(this, image, 0, 0, 0, 0, image.width, image.height);
      };
      const { left, top, width, height } = canvas.getBoundingClientRect();
      const middle = { clientX: left + width / 2.3, clientY: top + height / 2.3 };
      let [fresh, all] = [0, 0];
      for (const end = performance.now() + 1000 * seconds; performance.now() < end; all++) {
        const deltaY = Math.floor(all / 75) % 2 === 0 ? -30 : 30;
        if (turnsWheel) canvas.dispatchEvent(new WheelEvent("wheel", { ...middle, deltaY }));
        await new Promise(requestAnimationFrame);
        fresh += isFresh ? 1 : 0;
        isFresh = false;
      }
      return `${(fresh / seconds).toFixed(0)} with new cells, of ${(all / seconds).toFixed(0)}`;
    },
    { seconds: SECONDS, turnsWheel: zooms },
  );
}

const galaxy = execFileSync("dpkg", ["-L", "golly"])
  .toString()
  .split("\n")
  .filter((path) => path.endsWith("/metapixel-galaxy.mc.gz"));
const browser = await startChromium();
for (const details of [["--torus", "512x512"], galaxy]) {
  const viewer = await startViewer(...details);
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.goto(viewer.url, { waitUntil: "networkidle" });
  if (details !== galaxy) {
    await page.getByRole("button", { name: "Random" }).click();
    await page.getByLabel("Speed").fill("6");
    await page.getByRole("button", { name: "Start" }).click();
  }
  const name = details === galaxy ? "zooming over the metapixel galaxy" : "a soup on a 512×512 torus";
  console.log(`${name}, frames a second: ${await framesASecond(page, details === galaxy)}`);
  await page.close();
  viewer.stop();
}
await browser.close();
