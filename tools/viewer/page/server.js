// The program's side of the page. Whole numbers travel as text, since they outgrow doubles.

/**
 * @typedef {{x: string, y: string, width: string, height: string}} BoxText
 * @typedef {Record<string, {name?: string, count: string}>} Census
 * @typedef {{label: string, x: string, y: string, isSwitch: boolean, isOn: boolean}} Mark
 * @typedef {{isAlive: boolean, neighbours: number, willLive: boolean, reason: string}} CellFacts
 * @typedef {Record<string, string | number | bigint | boolean>} Query
 *
 * @typedef {object} Fate
 * @property {string} text
 * @property {string} [lifespan]
 * @property {Census} [census]
 * @property {Census} [emits]
 * @property {{apgcode: string, name?: string, box: BoxText}[]} [objects]
 *
 * @typedef {object} State
 * @property {string} generation
 * @property {string} earliest The first generation that can be gone back to.
 * @property {string} population
 * @property {BoxText | null} box
 * @property {string} transitions The rule without its grid.
 * @property {{kind: string, width: string, height: string}} grid A side of 0 is infinite.
 * @property {{name: string, author: string, comments: string}} notes
 * @property {string} preset
 * @property {Mark[]} marks
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 * @property {boolean} isStill
 * @property {string} [period]
 * @property {string} [speed]
 * @property {string[]} warnings
 * @property {boolean} [painted]
 * @property {Fate} [fate]
 */

export class Cancelled extends Error {}

/** @type {Record<number, string>} */
const EXPLANATIONS = {
  414: "the numbers have grown too long for the viewer",
};

let tab = "";

/**
 * @param {string} verb
 * @param {Query} query
 */
function addressOf(verb, query) {
  const pairs = Object.entries({ tab, ...query }).map(([name, value]) => [name, String(value)]);
  return `/internal/${verb}?${new URLSearchParams(pairs)}`;
}

/**
 * Throws Cancelled, or an Error whose message is for the user.
 * @param {string} verb
 * @param {Query} query
 * @param {Blob | string} body
 */
export async function ask(verb, query = {}, body = "") {
  const headers = { "Content-Type": "application/octet-stream" };
  const response = await fetch(addressOf(verb, query), { method: "POST", headers, body }).catch(() => {
    throw new Error("lifefate doesn't answer; start it again with: lifefate view");
  });
  if (response.ok) return response;
  if (response.status === 409) throw new Cancelled();
  throw new Error(EXPLANATIONS[response.status] ?? (await response.text()));
}

/** @returns {Promise<{name: string, title: string}[]>} The built-in patterns. */
export async function connect() {
  const welcome = await (await ask("welcome")).json();
  tab = welcome.tab;
  addEventListener("pagehide", () => navigator.sendBeacon(addressOf("close", {})));
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  return welcome.library;
}
