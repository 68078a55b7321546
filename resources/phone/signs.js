// Names on the board step out from under the buttons in its corners.

import { byId } from "./dom.js";

/** Pixels between a name and a button. */
const GAP = 4;

/**
 * @param {string[]} kinds Of sprite.
 * @param {number} scale Pixels for one unit of the board.
 */
export async function clearSigns(kinds, scale) {
  const board = byId("board");
  const glides = await Promise.allSettled(board.getAnimations().map((glide) => glide.finished));
  if (!kinds.length || glides.some(({ status }) => status === "rejected")) return; // a later move will ask again
  const signs = /** @type {HTMLElement[]} */ ([
    ...board.querySelectorAll(kinds.map((kind) => `[data-sprite^="${kind} "]`).join()),
  ]);
  for (const sign of signs) sign.style.translate = "";
  const stage = byId("stage").getBoundingClientRect();
  const buttons = [...byId("tools").children, byId("zoom")].map((button) => button.getBoundingClientRect());
  const shifts = signs.map((sign) => {
    const name = sign.querySelector(".text")?.getBoundingClientRect();
    const over = name && buttons.find((button) => overlap(button, name));
    if (!over) return 0;
    return over.top < stage.top + stage.height / 2 ? over.bottom + GAP - name.top : over.top - GAP - name.bottom;
  });
  for (const [index, sign] of signs.entries()) if (shifts[index]) sign.style.translate = `0 ${shifts[index] / scale}px`;
}

/**
 * @param {DOMRect} one
 * @param {DOMRect} other
 */
function overlap(one, other) {
  return one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;
}
