// Whatever changes the pattern or takes time: one at a time, in order, with progress and a cancel.

import { element, setText } from "./dom.js";
import { ask, Cancelled } from "./server.js";
import { complain, say } from "./status.js";

/** @import { Query, State } from "./server.js" */

const MILLISECONDS_BEFORE_PROGRESS = 300;

/** @type {((state: State, action: string) => void)[]} */
const listeners = [];
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let lastNumber = 0;
/** @type {Set<{action: string, number: number, isSent: boolean}>} */
const wanted = new Set();

/** @param {(state: State, action: string) => void} listener */
export const onState = (listener) => listeners.push(listener);

/** @returns {() => void} What ends it. */
function showProgressSoon() {
  const panel = element("busy", HTMLElement);
  const start = performance.now();
  let isOver = false;
  const timer = setInterval(async () => {
    const text = await ask("progress").then((response) => response.text(), () => "");
    if (isOver) return;
    const seconds = Math.floor((performance.now() - start) / 1000);
    setText("busy-text", `${text || "Working"} · ${seconds} s`);
    panel.hidden = false;
  }, MILLISECONDS_BEFORE_PROGRESS);
  return () => {
    isOver = true;
    clearInterval(timer);
    panel.hidden = true;
  };
}

/**
 * @template T
 * @param {string} action
 * @param {Query} query
 * @param {Blob | string} body
 * @param {(response: Response) => Promise<T>} take
 * @returns {Promise<T | undefined>} Nothing if it failed, which the user has then been told.
 */
export function perform(action, query, body, take) {
  const job = { action, number: ++lastNumber, isSent: false };
  wanted.add(job);
  const result = queue.then(async () => {
    if (!wanted.has(job)) return undefined;
    job.isSent = true;
    const endProgress = showProgressSoon();
    try {
      return await take(await ask(action, { ...query, number: job.number }, body));
    } catch (error) {
      if (!(error instanceof Cancelled)) complain(error);
      else if (action !== "run") say("Cancelled.");
      return undefined;
    } finally {
      wanted.delete(job);
      endProgress();
    }
  });
  queue = result;
  return result;
}

/**
 * Performs an action that answers with the state, and tells the listeners.
 * @param {string} action
 * @param {Query} query
 * @param {Blob | string} body
 */
export function act(action, query = {}, body = "") {
  return perform(action, query, body, async (response) => {
    /** @type {State} */
    const state = await response.json();
    if (action !== "run") say(state.warnings.join(" "));
    for (const listener of listeners) listener(state, action);
    return state;
  });
}

/**
 * Cancels what is under way and what waits.
 * @param {string} [only] If given, other actions go on.
 */
export function cancel(only) {
  for (const job of wanted) {
    if (only && job.action !== only) continue;
    wanted.delete(job);
    if (job.isSent) ask("cancel", { number: job.number }).catch(complain);
  }
}
