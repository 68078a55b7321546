// Sound, speech and a buzz. A phone allows none of them until it has been tapped.

import { byId } from "./dom.js";
import { language } from "./language.js";
import { SOUNDS } from "./words.js";

export const preferences = { sound: true };

/** @type {AudioContext | undefined} */
let audio;
/** @type {Map<string, AudioBuffer>} */
const buffers = new Map();
let listening = false;
/** What could not be said before the first tap. */
let unsaid = "";

for (const gesture of ["click", "keydown"]) addEventListener(gesture, unlock, { capture: true });

function unlock() {
  if (audio) return void audio.resume().catch(() => undefined); // iOS suspends it with the screen
  const context = (audio = new AudioContext());
  // All are fetched, so that no request tells what this phone hears.
  for (const name of SOUNDS) {
    fetch(`sounds/${name}.wav`)
      .then(async (answer) => buffers.set(name, await context.decodeAudioData(await answer.arrayBuffer())))
      .catch(() => undefined);
  }
  speak(listening ? unsaid : " ");
  byId("hear").hidden = true;
}

/** @param {string} name */
export function sound(name) {
  if (name === "turn" || name === "nudge") {
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([120, 60, 120]);
  }
  const buffer = buffers.get(name);
  if (!buffer || !preferences.sound || audio?.state !== "running") return;
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(audio.destination);
  source.start();
}

/** @param {boolean} wanted Its player cannot read yet. */
export function readAloud(wanted) {
  listening = wanted;
  byId("hear").hidden = !wanted || !!audio;
}

/** @param {string} text It is said after whatever is being said. */
export function speakIfWanted(text) {
  if (listening && audio) speak(text);
  else unsaid = text;
}

/** The player has answered, so what is left to say is stale. */
export function hush() {
  if (listening) globalThis.speechSynthesis?.cancel();
}

/** @param {string} text */
function speak(text) {
  globalThis.speechSynthesis?.speak(Object.assign(new SpeechSynthesisUtterance(text), { lang: language }));
}
