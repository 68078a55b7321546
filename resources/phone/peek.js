// A secret that shows only while its owner holds the button.

import { picture } from "./art.js";
import { card } from "./controls.js";
import { byId, make } from "./dom.js";

/** However briefly it is held, it shows for this long. Only a longer hold counts as done with it. */
const LONG_ENOUGH_MS = 1300;

let hiding = 0;

export function cover() {
  clearTimeout(hiding);
  byId("secret").hidden = true;
}

/**
 * @param {import("./types.js").Group} secret
 * @param {() => void} done
 */
export function holdButton(secret, done) {
  const button = make("button", "primary hold", picture("table/hold"), make("span", "", secret.title));
  let since = 0;

  function show() {
    cover();
    since = performance.now();
    byId("secret").replaceChildren(...secret.controls.map((control) => card(control, done)));
    byId("secret").hidden = false;
  }

  function hideSoon() {
    hiding = setTimeout(cover, since + LONG_ENOUGH_MS - performance.now());
  }

  button.addEventListener("pointerdown", (event) => {
    button.setPointerCapture(event.pointerId);
    show();
  });
  button.addEventListener("pointerup", () => {
    hideSoon();
    if (since && performance.now() - since >= LONG_ENOUGH_MS) done();
  });
  button.addEventListener("pointercancel", hideSoon);
  button.addEventListener("click", (event) => {
    if (event.detail) return;
    show(); // by keyboard or screen reader, which cannot hold
    since += 3 * LONG_ENOUGH_MS;
    hideSoon();
  });
  return button;
}
