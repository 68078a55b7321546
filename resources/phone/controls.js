// Buttons, cards and rows of players. A tap chooses; a long press only explains.

import { picture } from "./art.js";
import { make } from "./dom.js";
import { note } from "./signals.js";

/** @typedef {import("./types.js").Control} Control */
/** @typedef {(id: string) => void} Press */

const LONG_PRESS_MS = 550;

/**
 * @param {HTMLButtonElement} button
 * @param {Control} control
 * @param {Press} press
 */
export function connect(button, control, press) {
  const id = control.id ?? "";
  button.dataset[id.startsWith("choice") ? "choice" : "tool"] = id;
  button.disabled = !id;
  button.classList.toggle("lit", !!control.lit);
  if (control.name) button.setAttribute("aria-label", control.name);
  if (control.explanation) button.setAttribute("aria-description", control.explanation);
  if (control.on !== undefined) button.setAttribute("aria-pressed", String(control.on));

  let holding = 0;
  let explained = false;
  button.addEventListener("pointerdown", () => {
    explained = false;
    if (!control.explanation && button.textContent) return;
    holding = setTimeout(() => {
      explained = true;
      note(control.explanation || control.name || "");
    }, LONG_PRESS_MS);
  });
  for (const end of ["pointerup", "pointercancel", "pointerleave"]) {
    button.addEventListener(end, () => clearTimeout(holding));
  }
  button.addEventListener("click", (event) => {
    if (!(explained && event.detail)) press(id);
  });
  return button;
}

/**
 * @param {Control} control
 * @param {Press} press
 */
export function button(control, press, labelled = true) {
  const words = labelled && make("span", "", control.name, control.text && make("small", "", control.text));
  return connect(make("button", control.primary ? "primary" : "", picture(control.picture), words), control, press);
}

/**
 * @param {Control} control
 * @param {Press} press
 */
export function card(control, press) {
  const parts = [
    picture(control.picture),
    make(
      "span",
      "",
      control.title && make("b", "", control.title),
      control.verdict && make("em", "", control.verdict),
      control.text && make("small", "", control.text),
    ),
  ];
  if (control.id) return connect(make("button", "card", ...parts), control, press);
  const still = make("div", control.lit ? "card lit" : "card", ...parts);
  const about = [control.title, control.text, control.explanation].filter(Boolean).join("\n");
  if (about) still.addEventListener("click", () => note(about));
  return still;
}

/**
 * @param {import("./types.js").Group} group
 * @param {Press} press
 */
export function group({ title, controls, look = "cards" }, press) {
  const items = controls.map((control) =>
    look === "list" || look === "pictures" ? button(control, press, look === "list") : card(control, press),
  );
  const section = make("section", `group ${look}`, title && make("h2", "", title), make("div", "", ...items));
  if (look === "small") section.addEventListener("click", () => note(title));
  return section;
}

/** @param {import("./types.js").SeatRow} row */
export function playerRow(row) {
  const badges = (row.badges ?? []).map((badge) =>
    make(
      "span",
      "badge",
      picture(badge.picture, badge.name),
      make("span", "count", badge.text),
      make("small", "", badge.name),
    ),
  );
  const standing = make(
    "span",
    "standing",
    make("b", "count", row.score),
    make("small", "", row.about || row.score),
    ...badges,
  );
  const item = make(
    "li",
    row.asked ? "asked" : "",
    picture(row.picture),
    make("span", "who", make("bdi", "", row.name), standing),
  );
  if (row.about) standing.firstElementChild?.setAttribute("title", row.about);
  if (row.asked) item.setAttribute("aria-current", "true");
  return item;
}

/** @param {import("./types.js").PhoneScreen["feed"][number]} line */
export function feedLine(line) {
  return make("li", "", picture(line.picture), line.text);
}
