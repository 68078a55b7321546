// Buttons, cards and rows of players. A tap chooses; a long press only explains.

import { picture } from "./art.js";
import { make } from "./dom.js";
import { LONG_PRESS_MS } from "./gestures.js";
import { note } from "./notes.js";
import { mounts } from "./sprites.js";
import { words } from "./language.js";

/** @typedef {import("./types.js").Control} Control */
/** @typedef {(id: string) => void} Press */

/** A finger that was already on its way to the last question must not answer this one. */
const SETTLING_MS = 450;
const SETTLING_IF_FINAL_MS = 800;

let askedAt = 0;

export function newQuestion() {
  askedAt = performance.now();
}

/** @param {Control} control */
function readyAt(control) {
  return askedAt + (control.final ? SETTLING_IF_FINAL_MS : SETTLING_MS);
}

/**
 * @param {Control} control
 * @param {number} touched When the finger came down.
 */
export function isReady(control, touched) {
  return !control.id?.startsWith("choice") || touched >= readyAt(control);
}

/**
 * @param {HTMLButtonElement} button
 * @param {Control} control
 * @param {Press} press
 * @param {boolean} keysOnly Its taps are the board's to judge.
 */
export function connect(button, control, press, keysOnly = false) {
  const id = control.id ?? "";
  button.dataset[id.startsWith("choice") ? "choice" : "tool"] = id;
  button.disabled = !id || !isReady(control, performance.now());
  if (id && button.disabled) setTimeout(() => (button.disabled = false), readyAt(control) - performance.now() + 1);
  button.classList.toggle("hinted", !!control.hinted);
  if (control.name) button.setAttribute("aria-label", control.name);
  if (control.explanation) button.setAttribute("aria-description", control.explanation);
  if (control.on !== undefined) button.setAttribute("aria-pressed", String(control.on));

  let holding = 0;
  let touched = -Infinity;
  button.addEventListener("pointerdown", () => {
    touched = performance.now();
    if (keysOnly || (!control.explanation && button.textContent)) return;
    holding = setTimeout(() => {
      touched = NaN;
      note(control.explanation || control.name || "");
    }, LONG_PRESS_MS);
  });
  for (const end of ["pointerup", "pointercancel", "pointerleave"]) {
    button.addEventListener(end, () => clearTimeout(holding));
  }
  button.addEventListener("click", ({ detail }) => {
    if (!detail || !(keysOnly || Number.isNaN(touched) || !isReady(control, touched))) press(id);
  });
  return button;
}

/**
 * @param {Control} control
 * @param {Press} press
 */
export function button(control, press, labelled = true) {
  const label = labelled && make("span", "", control.name, control.text && make("small", "", control.text));
  const made = connect(
    make("button", control.primary ? "primary" : "", picture(control.picture), label),
    control,
    press,
  );
  made.classList.toggle("counting", !!control.delay);
  made.style.setProperty("--delay", `${control.delay ?? 0}s`);
  return made;
}

/**
 * @param {Control} control
 * @param {Press} press
 */
export function card(control, press) {
  const { title, verdict, text, number, key = "" } = control;
  const face = make("span", "face", picture(control.picture), number && make("b", "", number), mounts.get(key));
  const signs = control.rebus?.map((part) => (part.includes("/") ? picture(part) : part));
  const said = signs
    ? [make("b", "rebus", ...signs)]
    : [title && make("b", "", title), verdict && make("em", "", verdict), text && make("small", "", text)];
  const made = make("button", control.lit ? "card lit" : "card", face, said.some(Boolean) && make("span", "", ...said));
  made.dataset.key = key;
  made.classList.toggle("quiet", !!control.quiet);
  if (control.id) return connect(made, control, press);
  const about = control.explanation || [title, text].filter(Boolean).join("\n");
  made.classList.add("still");
  made.setAttribute("aria-label", [verdict, about].filter(Boolean).join("\n"));
  made.addEventListener("click", () => about && note(about));
  return made;
}

/**
 * @param {import("./types.js").Group} group
 * @param {Press} press
 */
export function group({ title, controls, look }, press) {
  const items = controls.map((control) => {
    if (look === "board") return picture(control.picture, control.name);
    if (look === "page" || look === "envelope") return storyPage(control, look === "envelope");
    return look === "list" || look === "pictures" ? button(control, press, look === "list") : card(control, press);
  });
  return make("section", `group ${look}`, title && make("h2", "", title), make("div", "", ...items));
}

/**
 * @param {Control} page
 * @param {boolean} sealed Its picture comes out of an envelope.
 */
function storyPage({ picture: name, text }, sealed) {
  const layers = sealed ? ["story/rays", "story/envelope_open", "story/envelope_sealed", name] : [name];
  return make("figure", "", make("div", "", ...layers.map((layer) => picture(layer))), make("figcaption", "", text));
}

/** @param {import("./types.js").SeatRow} row */
export function playerRow(row) {
  const { status, trophies = [], badges = [] } = row;
  const item = make(
    "li",
    [row.asked && "asked", row.you && "you"].filter(Boolean).join(" "),
    make("span", "portrait", picture(row.picture), picture(status?.picture, status?.name)),
    make("span", "name", make("bdi", "", row.name), row.you && make("mark", "", words.you)),
    make("b", "score", row.score),
    make("span", "trophies", ...trophies.map((name) => picture(name))),
    make(
      "ul",
      "badges",
      ...[{ name: row.about }, ...badges, status ?? {}].flatMap((badge) => (badge.name ? line(badge.name, badge) : [])),
    ),
  );
  item.dataset.key = row.key ?? "";
  if (row.asked) item.setAttribute("aria-current", "true");
  return item;
}

/**
 * @param {string | undefined} text
 * @param {Control} [about]
 */
export function line(text, about) {
  return make("li", "", picture(about?.picture), make("span", "", text));
}
