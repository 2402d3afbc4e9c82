import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { startChromium, startViewer } from "../../tools/bench/browser.js";

let browser;
let server;

before(async () => {
  [browser, server] = await Promise.all([startChromium(), startViewer()]);
});
after(async () => {
  await browser?.close();
  server?.stop();
});

/** The page, worked only through what a user can see and reach. */
class Viewer {
  constructor(page) {
    this.page = page;
  }

  button = (name) => this.page.getByRole("button", { name, exact: true });
  field = (name) => this.page.getByLabel(name, { exact: true });
  press = (name) => this.button(name).click();
  text = (id) => this.page.locator(`#${id}`).textContent();
  number = async (id) => BigInt((await this.page.locator(`#${id}`).getAttribute("title")).replaceAll(",", ""));

  /** Waits until `probe` gives something that equals or matches `wanted`. */
  async until(probe, wanted) {
    const holds = (seen) => (wanted instanceof RegExp ? wanted.test(seen) : seen === wanted);
    for (const end = Date.now() + 60_000; !holds(await probe()); await this.page.waitForTimeout(15)) {
      assert.ok(Date.now() < end, `wanted ${wanted}, saw ${await probe()}`);
    }
  }

  sees = (id, wanted) => this.until(() => this.text(id), wanted);

  async counts(generation, population) {
    await this.sees("generation", generation);
    await this.sees("population", population);
  }

  async preset(name) {
    await this.press(name);
    await this.until(() => this.button(name).getAttribute("aria-pressed"), "true");
  }

  async jump(generation) {
    await this.field("Go to").fill(generation);
    await this.press("Jump");
  }

  /** The middle of a cell on the screen, while a square grid is shown whole. */
  async place(x, y) {
    const board = await this.page.locator("#board").boundingBox();
    const side = parseFloat(await this.text("scale"));
    return [board.x + board.width / 2 + (x + 0.5) * side, board.y + board.height / 2 + (y + 0.5) * side];
  }

  async click(...cells) {
    for (const [x, y] of cells) await this.page.mouse.click(...(await this.place(x, y)));
  }

  /** How many pixels of a canvas have the style sheet's colour of this name. */
  pixels(colour, id = "board", tolerance = 0) {
    return this.page.evaluate(([name, canvasId, most]) => {
      const hex = getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
      const wanted = [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
      const canvas = document.getElementById(canvasId);
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      let count = 0;
      for (let i = 0; i < data.length; i += 4) {
        count += wanted.every((value, k) => Math.abs(data[i + k] - value) <= most);
      }
      return count;
    }, [colour, id, tolerance]);
  }

  transfer(type, text, fileName) {
    return this.page.evaluate(([kind, content, name]) => {
      const data = new DataTransfer();
      if (name) data.items.add(new File([content], name));
      else data.setData("text/plain", content);
      const options = { bubbles: true, clipboardData: data, dataTransfer: data };
      document.body.dispatchEvent(kind === "paste" ? new ClipboardEvent(kind, options) : new DragEvent(kind, options));
    }, [type, text, fileName]);
  }
}

/** A test on a fresh tab, which also fails on any error in the page or request to another host. */
export function viewerTest(name, body, options = {}) {
  test(name, async () => {
    const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
    const faults = [];
    context.on("weberror", (fault) => faults.push(fault.error().stack));
    context.on("request", (request) => request.url().includes(server.url) || faults.push(request.url()));
    const open = async () => {
      const viewer = new Viewer(await context.newPage());
      await viewer.page.goto(server.url);
      await viewer.counts("0", "36");
      return viewer;
    };
    try {
      await body(await open(), open);
      assert.deepEqual(faults, []);
    } finally {
      await context.close();
    }
  });
}
