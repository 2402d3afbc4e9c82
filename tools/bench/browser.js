// Starts the viewer and a Chromium to look at it, for the benchmark and the browser tests.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";

export const PROGRAM =
  process.env.LIFEFATE ?? fileURLToPath(new URL("../../build/lifefate", import.meta.url));

/** @param {string[]} details More arguments for `lifefate view`. */
export async function startViewer(...details) {
  const server = spawn(PROGRAM, ["view", "--no-open", "--quiet", ...details], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const failed = once(server, "exit").then(() => [undefined]);
  const [url] = await Promise.race([once(createInterface(server.stdout), "line"), failed]);
  if (!url) throw new Error("the viewer didn't start");
  return { url: String(url), stop: () => server.kill("SIGINT") };
}

export function startChromium() {
  const executablePath =
    process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim();
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}
