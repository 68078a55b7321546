// What is said in passing. It has a line of its own below the board, and so covers nothing.

import { picture } from "./art.js";
import { byId, make } from "./dom.js";
import { speakIfWanted } from "./sounds.js";

let fading = 0;

/**
 * @param {string} text
 * @param {string | null} [icon]
 */
export function note(text, icon) {
  byId("notice").replaceChildren(picture(icon) ?? "", make("span", "", text));
  speakIfWanted(text);
  clearTimeout(fading);
  fading = setTimeout(dropNote, 3500 + 60 * text.length);
}

export function dropNote() {
  byId("notice").replaceChildren();
}
