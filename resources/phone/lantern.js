// The turn timer: a candle that burns down.

import { picture } from "./art.js";
import { byId, make } from "./dom.js";

/** @param {number[] | undefined} timer The share that is left, and the seconds in which that burns down. */
export function showLantern(timer) {
  byId("lantern").hidden = !timer;
  if (!timer) return;
  const [left, seconds] = timer;
  const candle = make("span", "", picture("table/candle"));
  const at = (/** @type {number} */ share) => ({ translate: `0 ${share ? 66 * (1 - share) : 100}%` });
  byId("lantern").replaceChildren(picture("table/lantern") ?? "", make("span", "", candle));
  candle.animate([at(left), at(seconds ? 1e-6 : left)], { duration: 1000 * seconds, fill: "both" });
}
