/**
 * The element with this id, which must be of this kind.
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page lacks #${id}`);
  return found;
}

/** @param {string} id */
export const button = (id) => element(id, HTMLButtonElement);

/** @param {string} id */
export const input = (id) => element(id, HTMLInputElement);

/**
 * The only way that text reaches the page, so that none is ever taken for markup.
 * @param {string} id
 * @param {string} text
 */
export function setText(id, text) {
  const target = element(id, HTMLElement);
  if (target.textContent !== text) target.textContent = text;
}

/** @param {string} id */
export const buttonsIn = (id) => [...element(id, HTMLElement).querySelectorAll("button")];

/**
 * @param {string} id
 * @param {() => unknown} action
 */
export function onSubmit(id, action) {
  element(id, HTMLFormElement).addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

/** @param {HTMLCanvasElement} canvas */
export function contextOf(canvas) {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("this browser can't draw on a canvas");
  return context;
}

/**
 * Keeps a canvas at one pixel for each of the screen's, and calls `redraw` when that changes it.
 * @param {HTMLCanvasElement} canvas
 * @param {() => void} redraw
 */
export function trackSize(canvas, redraw) {
  new ResizeObserver(() => {
    canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
    canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
    redraw();
  }).observe(canvas);
}

/**
 * Makes a function that asks for `work` to be done. Asks that come while it is under way are
 * answered by doing it once more.
 * @param {() => Promise<void>} work
 * @returns {() => Promise<void>}
 */
export function coalesced(work) {
  let isWanted = false;
  /** @type {Promise<void> | undefined} */
  let underWay;
  const drain = async () => {
    try {
      while (isWanted) {
        isWanted = false;
        await work();
      }
    } finally {
      underWay = undefined;
    }
  };
  return () => {
    isWanted = true;
    return (underWay ??= drain());
  };
}
