// A secret that shows only while its owner holds the button.

import { picture } from "./art.js";
import { card, connect, isReady } from "./controls.js";
import { byId, make } from "./dom.js";

/** However briefly it is held, it shows for this long. */
const LONG_ENOUGH_MS = 1300;

let hiding = 0;

export function cover() {
  clearTimeout(hiding);
  byId("secret").hidden = true;
  byId("secret").replaceChildren();
}

/**
 * @param {import("./types.js").Group} secret
 * @param {boolean} hinted
 * @param {() => void} seen It has been shown, and is covered again.
 */
export function holdButton(secret, hinted, seen) {
  const control = { id: "choice look", hinted };
  const button = make("button", "primary hold", picture("table/hold"), make("span", "", secret.title));
  let since = 0;

  function show() {
    cover();
    since = performance.now();
    byId("secret").replaceChildren(...secret.controls.map((each) => card(each, cover)));
    byId("secret").hidden = false;
  }

  /** @param {number} ms After it was shown. */
  function hideAt(ms) {
    if (since) hiding = setTimeout(() => (cover(), seen()), since + ms - performance.now());
    since = 0;
  }

  button.addEventListener("pointerdown", (event) => {
    if (!isReady(control, performance.now())) return;
    button.setPointerCapture(event.pointerId);
    show();
  });
  for (const end of ["pointerup", "pointercancel"]) button.addEventListener(end, () => hideAt(LONG_ENOUGH_MS));
  // A keyboard or a screen reader cannot hold.
  return connect(button, control, () => (show(), hideAt(3 * LONG_ENOUGH_MS)), true);
}
