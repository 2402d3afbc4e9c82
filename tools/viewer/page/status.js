import { element, setText } from "./dom.js";
import { sentence } from "./numbers.js";

/**
 * @param {string} text
 * @param {boolean} isError
 */
export function say(text, isError = false) {
  setText("status", sentence(text));
  element("status", HTMLElement).classList.toggle("error", isError);
}

/** @param {unknown} error */
export function complain(error) {
  say(error instanceof Error ? error.message : String(error), true);
}
