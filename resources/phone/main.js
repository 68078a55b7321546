// Shows what the host sends, and sends back what is pressed. It knows no rule and no game.

import { artArrived, fetchArt } from "./art.js";
import { Board } from "./board.js";
import { Connection } from "./connection.js";
import { newQuestion } from "./controls.js";
import { byId } from "./dom.js";
import { Drawers } from "./drawers.js";
import { showFinale } from "./finale.js";
import { labelThePage, words } from "./language.js";
import { dropNote, note } from "./notes.js";
import { Panel } from "./panel.js";
import { cover } from "./peek.js";
import { hush, sound, speakIfWanted } from "./sounds.js";
import { endBeat, label, place } from "./sprites.js";

/** @typedef {import("./types.js").PhoneScreen} PhoneScreen */

/** An update that comes so little before the end of a beat waits for it. Wi-Fi is that uneven. */
const JITTER_MS = 80;

const screen = /** @type {PhoneScreen} */ ({});
const connection = new Connection(hear, lost, refused, () => screen.trail ?? []);
const board = new Board(screen, press, (request) => connection.send(request));
const panel = new Panel(screen, press, connection);
const drawers = new Drawers(screen, press, (text) => connection.send({ type: "say", text }));
/** @type {{ sent: Partial<PhoneScreen>, came: number }[]} */
const waiting = [];
let beatEnds = 0;

labelThePage();
showOnly("connecting", words.connecting);
addEventListener("contextmenu", (event) => event.target instanceof HTMLInputElement || event.preventDefault());
addEventListener("keydown", (event) => event.key === "Escape" && goBack());
document.addEventListener("visibilitychange", () => (cover(), confirmTheEnd()));

// The browser's Back goes back within the page. Browsers skip an entry that no tap has made.
const guardHistory = () => screen.game && !history.state && history.pushState("guard", "");
addEventListener("click", guardHistory, { capture: true });
addEventListener("popstate", () => (goBack() ? guardHistory() : screen.kind === "table" && note(words.back)));

function goBack() {
  const back = screen.choices.find((choice) => choice.back);
  if (drawers.open) drawers.show("");
  else if (board.pointing) board.setPointing(false);
  else if (back?.id) press(back.id);
  else return false;
  return true;
}

/** @param {string} id */
function press(id) {
  if (id === "point") return board.setPointing(!board.pointing);
  if (id.startsWith("choice")) [hush, dropNote].forEach((step) => step());
  connection.send({ type: "press", question: screen.question, id });
}

function isOver() {
  return screen.kind === "end" || (screen.kind === "page" && screen.choices.some((choice) => choice.back));
}

function lost() {
  byId("banner").textContent = isOver() ? "" : words.offline;
}

function refused() {
  if (!isOver()) showOnly("closed", words.refused);
}

/**
 * @param {PhoneScreen["kind"]} kind
 * @param {string} text
 */
function showOnly(kind, text) {
  const heading = { text, icon: "app/icon" };
  update({ kind, heading, banner: "", latest: "", news: [], players: [], groups: [], choices: [] }, 0);
}

/** @param {Partial<PhoneScreen>} sent */
function hear(sent) {
  if (waiting.push({ sent, came: performance.now() }) > 1) return;
  const left = beatEnds - performance.now();
  if (left > 0 && left < JITTER_MS) setTimeout(catchUp, left);
  else catchUp();
}

function catchUp() {
  for (const { sent, came } of waiting.splice(0)) update(sent, performance.now() - came);
}

/**
 * @param {Partial<PhoneScreen>} sent
 * @param {number} late Milliseconds.
 */
function update({ sprites, fresh, ...sent }, late) {
  // A new socket sends everything again. What is unchanged stays as it is, with its focus, draft and zoom.
  const before = { ...screen };
  const differs = Object.entries(sent).filter(
    ([name, part]) => JSON.stringify(part) !== JSON.stringify(Reflect.get(before, name)),
  );
  const changes = /** @type {Partial<PhoneScreen>} */ (Object.fromEntries(differs));
  Object.assign(screen, changes);
  document.body.className = [screen.kind, screen.heading.mine && "mine", screen.last && "last"]
    .filter(Boolean)
    .join(" ");
  if (byId("banner").textContent !== screen.banner) byId("banner").textContent = screen.banner;

  if (changes.game) fetchArt(changes.game);
  if (changes.kind && drawers.open !== "chat") drawers.show("");
  if (changes.question) newQuestion();
  if ("beat" in changes) endBeat();
  if (sprites) place(sprites, !!fresh);
  if (changes.labels) label(changes.labels);
  panel.update(changes, before.heading);
  if ("close_up" in changes) board.showCloseUp();
  if (changes.choices || changes.question) board.offer();
  panel.makeRoom();
  if (changes.choices || changes.tools || changes.table || "close_up" in changes) board.fit(true);
  if (changes.ping) board.bringIntoSight(changes.ping);
  if (changes.kind || changes.close_up) board.setPointing(false);
  if (changes.beat) board.play(changes.beat.tracks, Math.max(changes.beat.ms - late, 0));
  if ("beat" in changes) beatEnds = performance.now() + (changes.beat?.ms ?? 0) - late;
  if ("finale" in changes) showFinale(screen.finale, screen.players);
  if (screen.finale && (changes.finale || fresh)) confirmTheEnd();
  drawers.update(changes);
  announce(changes, before);
}

/**
 * @param {Partial<PhoneScreen>} changes
 * @param {Partial<PhoneScreen>} before
 */
function announce({ kind, notice, cue, chat }, before) {
  if (kind) dropNote();
  if (notice) note(notice.text, notice.picture);
  cue?.sounds.forEach(sound);
  cue?.speech.forEach(speakIfWanted);
  const said = chat?.at(-1);
  if (said && before.chat && before.kind !== "name") drawers.hear(said);
}

/** A host without a window goes once every phone has seen it. */
async function confirmTheEnd() {
  await artArrived();
  if (screen.finale && !document.hidden) connection.send({ type: "seen" });
}
