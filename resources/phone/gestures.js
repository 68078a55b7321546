// Tells taps, long presses, drags and pinches on the board apart.

/** @typedef {import("./types.js").Point} Point */

export const LONG_PRESS_MS = 550;
/** Pixels that a finger may wander in a tap. */
const SLOP = 10;

/**
 * Points are in pixels from the element's corner.
 * @param {HTMLElement} element
 * @param {object} on
 * @param {(at: Point, began: number) => void} on.tap
 * @param {(at: Point) => void} on.hold
 * @param {(from: Point, to: Point, factor: number) => void} on.drag
 */
export function listenToGestures(element, { tap, hold, drag }) {
  /** @type {Map<number, Point>} */
  const fingers = new Map();
  /** While it may still become a tap. @type {{ at: Point, began: number, timer: number } | undefined} */
  let press;

  /** @param {MouseEvent} event @returns {Point} */
  function place({ clientX, clientY }) {
    const { left, top } = element.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  function grip() {
    const [one, other = one] = fingers.values();
    /** @type {Point} */
    const middle = [(one[0] + other[0]) / 2, (one[1] + other[1]) / 2];
    return { middle, spread: distance(one, other) || 1 };
  }

  function noTap() {
    clearTimeout(press?.timer);
    press = undefined;
  }

  element.addEventListener("pointerdown", (event) => {
    const at = place(event);
    noTap();
    fingers.set(event.pointerId, at);
    element.setPointerCapture(event.pointerId);
    const timer = setTimeout(() => press?.timer === timer && (noTap(), hold(at)), LONG_PRESS_MS);
    if (fingers.size === 1) press = { at, began: performance.now(), timer };
  });
  element.addEventListener("pointermove", (event) => {
    if (!fingers.has(event.pointerId) || (press && distance(press.at, place(event)) < SLOP)) return;
    noTap();
    const before = grip();
    fingers.set(event.pointerId, place(event));
    drag(before.middle, grip().middle, grip().spread / before.spread);
  });
  for (const end of /** @type {const} */ (["pointerup", "pointercancel"])) {
    element.addEventListener(end, (event) => {
      if (press && end === "pointerup") tap(press.at, press.began);
      noTap();
      fingers.delete(event.pointerId);
    });
  }
  element.addEventListener("wheel", (event) => drag(place(event), place(event), 0.998 ** event.deltaY), {
    passive: true,
  });
}

/**
 * @param {Point} one
 * @param {Point} other
 */
export function distance(one, other) {
  return Math.hypot(one[0] - other[0], one[1] - other[1]);
}
