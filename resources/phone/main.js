// Shows what the host sends, and sends back what is pressed. It knows no rule and has no words of its own.

import { fetchArt, picture } from "./art.js";
import { Board } from "./board.js";
import { Connection } from "./connection.js";
import { showContest } from "./contest.js";
import { button, feedLine, group, playerRow } from "./controls.js";
import { byId, make, textForm } from "./dom.js";
import { Drawers } from "./drawers.js";
import { cover, holdButton } from "./peek.js";
import { buzz, note, sound, speak } from "./signals.js";
import WORDS from "./words.js";

/** @typedef {import("./types.js").PhoneScreen} PhoneScreen */

/** The second half of a double tap must not answer the next question. */
const DOUBLE_TAP_MS = 300;
const RECENT_LINES = 10;

const language =
  navigator.languages.map((tag) => tag.split("-")[0].toLowerCase()).find((code) => code in WORDS) ?? "en";
const screen = /** @type {PhoneScreen} */ ({ words: WORDS[language] });
const board = new Board();
const connection = new Connection(update, lost, refused);
const drawers = new Drawers(screen, press, (text) => connection.send({ type: "say", text }));
let pressedAt = -Infinity;

label();
addEventListener("contextmenu", (event) => event.target instanceof HTMLInputElement || event.preventDefault());
document.addEventListener("visibilitychange", cover);

/** @param {string} id */
function press(id) {
  pressedAt = performance.now();
  connection.send({ type: "press", question: screen.question, id });
}

function lost() {
  byId("banner").textContent = screen.finished ? "" : screen.words.offline;
}

function refused() {
  if (screen.finished) return;
  const heading = { text: screen.words.refused, icon: "app/icon" };
  update({ kind: "closed", heading, banner: "", players: [], groups: [], choices: [] });
}

/** @param {Partial<PhoneScreen>} sent */
function update(sent) {
  // A new socket sends everything again. What is unchanged stays as it is, with its focus, draft and zoom.
  const before = { ...screen };
  const fresh = Object.entries(sent).filter(
    ([name, part]) => JSON.stringify(part) !== JSON.stringify(Reflect.get(before, name)),
  );
  const changes = /** @type {Partial<PhoneScreen>} */ (Object.fromEntries(fresh));
  Object.assign(screen, changes);
  document.body.className = screen.heading.mine ? `${screen.kind} mine` : screen.kind;
  if (byId("banner").textContent !== screen.banner) byId("banner").textContent = screen.banner;

  if (changes.game) fetchArt(changes.game);
  if (changes.kind) drawers.show("");
  if (changes.heading) showHeading(before.heading);
  if (changes.players) showPlayers();
  if (changes.kind || changes.choices || changes.groups || changes.question) showChoices();
  if (changes.tools) byId("table-tools").replaceChildren(...screen.tools.map((tool) => button(tool, press, false)));
  if (changes.feed) showFeed();
  if (changes.kind || (changes.question && !screen.notice?.picture)) byId("notice").textContent = "";
  if (changes.notice && !changes.kind) showNotice(changes.notice);
  showBoard(changes);
  drawers.update(changes);
}

function label() {
  document.documentElement.lang = language;
  for (const element of document.body.querySelectorAll("*")) {
    const [name, text] = [element.getAttribute("data-label"), element.getAttribute("data-text")];
    if (name) element.setAttribute("aria-label", screen.words[name]);
    if (text) element.textContent = screen.words[text];
  }
}

/** @param {import("./types.js").Heading | undefined} before */
function showHeading(before) {
  const { text, who, icon, mine, spoken, delay } = screen.heading;
  byId("portraits").replaceChildren(...[who, icon].flatMap((name) => picture(name) ?? []));
  if (text !== before?.text) byId("prompt").textContent = text;
  byId("heading").classList.toggle("counting", !!delay);
  byId("heading").style.setProperty("--delay", `${delay ?? 0}s`);
  document.title = mine ? `${screen.words.turn} · Lanternwood` : "Lanternwood";
  if (mine && who !== before?.who) {
    sound("turn");
    buzz();
  }
  if (spoken && (mine || screen.kind !== "table") && !(before?.spoken && text === before.text)) speak(text);
}

function showPlayers() {
  byId("players").replaceChildren(...screen.players.map(playerRow));
  byId("players").classList.toggle("crowded", screen.players.length > 3);
}

function showFeed() {
  byId("latest").textContent = screen.feed.at(-1)?.text ?? "";
  byId("recent").replaceChildren(...screen.feed.slice(-RECENT_LINES).map(feedLine));
}

function showChoices() {
  const hadFocus = document.activeElement?.matches("[data-choice], .hold");
  const withLook = (/** @type {string[]} */ ...looks) =>
    screen.groups.filter((each) => looks.includes(each.look ?? "cards"));
  byId("corner").replaceChildren(...withLook("small").map((each) => group(each, press)));
  byId("groups").replaceChildren(...withLook("cards", "list", "pictures").map((each) => group(each, press)));

  const [secret] = withLook("secret");
  const loose = screen.choices.filter((choice) => !choice.spots);
  const buttons = loose.map((choice) => button({ ...choice, primary: choice.primary && !secret }, press));
  const early = pressedAt + DOUBLE_TAP_MS - performance.now();
  for (const each of early > 0 ? buttons : []) {
    each.disabled = true;
    setTimeout(() => (each.disabled = false), early);
  }
  cover();
  if (secret) buttons.push(holdButton(secret, () => press(loose.find((choice) => choice.primary)?.id ?? "")));
  byId("choices").replaceChildren(...buttons, ...entrance());
  byId("choices").querySelector("input")?.focus();
  if (hadFocus) Object.assign(byId("prompt"), { tabIndex: -1 }).focus({ preventScroll: true });
}

/** The way in, for a phone that is not at the table. */
function entrance() {
  if (screen.kind === "name") {
    return [textForm(screen.words.name, screen.words.join, (name) => connection.send({ type: "join", name })).form];
  }
  const again = make("button", "primary", screen.words.again);
  again.addEventListener("click", () => connection.open());
  return screen.kind === "closed" ? [again] : [];
}

/** @param {NonNullable<PhoneScreen["notice"]>} notice */
function showNotice(notice) {
  note(notice.text, notice.picture);
  if (notice.sound) sound(notice.sound);
  if (notice.sound === "nudge") buzz();
  if (screen.heading.spoken) speak(notice.text);
}

/** @param {Partial<PhoneScreen>} changes */
function showBoard(changes) {
  if (changes.ground) board.layGround(changes.ground);
  if (changes.ground || "coloured" in changes) board.colour(screen.coloured);
  if ("contest" in changes) showContest(screen.contest);
  if (changes.pieces) board.place(changes.pieces);
  if (changes.marks) board.mark(changes.marks);
  if (changes.focus) board.follow(changes.focus);
  if (changes.choices)
    board.offer(
      screen.choices.filter((choice) => choice.spots),
      press,
    );
  if (changes.ground || changes.choices || changes.focus) board.frame();
}
