// Getting the player's attention: a passing note, sound, a buzz and speech. A phone may allow none but the note.

import { picture } from "./art.js";
import { byId } from "./dom.js";

const player = new Audio();
let fading = 0;

// Sound and speech must first be started by a tap.
addEventListener(
  "click",
  () => {
    sound("click");
    speak(" ");
  },
  { once: true, capture: true },
);

/**
 * @param {string} text
 * @param {string | null} [icon]
 */
export function note(text, icon) {
  byId("notice").replaceChildren(picture(icon) ?? "", text);
  clearTimeout(fading);
  fading = setTimeout(() => (byId("notice").textContent = ""), 2500 + 55 * text.length);
}

/** @param {string} name */
export function sound(name) {
  player.src = `sounds/${name}.wav`;
  player.play().catch(() => undefined);
}

export function buzz() {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([120, 60, 120]);
}

/** @param {string} text */
export function speak(text) {
  if (!("speechSynthesis" in window)) return;
  speechSynthesis.cancel();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { lang: document.documentElement.lang }));
}
