// What lies around the board: the players, the news, the prompt, the hand and the buttons.

import { picture } from "./art.js";
import { button, card, group, line, playerRow } from "./controls.js";
import { byId, shrinkToFit, textForm } from "./dom.js";
import { showLantern } from "./lantern.js";
import { words } from "./language.js";
import { cover, holdButton } from "./peek.js";
import { readAloud, speakIfWanted } from "./sounds.js";

/** @typedef {import("./types.js").PhoneScreen} PhoneScreen */

export class Panel {
  #screen;
  #press;
  #connection;
  #nameForm;
  #renaming = false;
  #fitted = "";
  /** The question in which the secret has been seen. */
  #lookedAt = "";

  /**
   * @param {PhoneScreen} screen
   * @param {import("./controls.js").Press} press
   * @param {import("./connection.js").Connection} connection
   */
  constructor(screen, press, connection) {
    this.#screen = screen;
    this.#press = press;
    this.#connection = connection;
    this.#nameForm = textForm(words.name, words.join, (name) => {
      if (connection.send({ type: "join", name }) && this.#renaming) this.#rename(false);
    });
    addEventListener("resize", () => this.makeRoom());
    document.fonts.addEventListener("loadingdone", () => ((this.#fitted = ""), this.makeRoom()));
  }

  /**
   * @param {Partial<PhoneScreen>} changes
   * @param {import("./types.js").Heading | undefined} before
   */
  update(changes, before) {
    const screen = this.#screen;
    if (changes.kind) this.#renaming = false;
    if (changes.heading) this.#showHeading(before);
    if (changes.players) {
      byId("players").replaceChildren(...screen.players.map(playerRow));
      byId("players").classList.toggle("crowded", screen.players.length > 3);
    }
    if (changes.news) byId("news").replaceChildren(...screen.news.map((text) => line(text)));
    if ("latest" in changes) byId("latest").textContent = screen.latest;
    if (changes.tools) byId("tools").replaceChildren(...screen.tools.map((tool) => button(tool, this.#press, false)));
    if (changes.groups || changes.question) this.#showGroups();
    if (changes.kind || (changes.heading && screen.kind === "page"))
      byId("sheets").scrollTop = byId("panel").scrollTop = 0;
    if (changes.kind || changes.choices || changes.groups || changes.question) this.#showChoices();
  }

  /** @param {import("./types.js").Heading | undefined} before */
  #showHeading(before) {
    const { text, who, icon, mine, spoken, aloud, lantern } = this.#screen.heading;
    byId("portraits").replaceChildren(...[who, icon].flatMap((name) => picture(name) ?? []));
    if (text !== before?.text) byId("prompt").textContent = text;
    showLantern(lantern);
    document.documentElement.classList.toggle("led", !!spoken);
    document.title = mine ? `${words.turn} · Lanternwood` : "Lanternwood";
    readAloud(!!spoken);
    if (spoken && (mine || this.#screen.kind !== "table") && !(before?.spoken && text === before.text)) {
      speakIfWanted(aloud || text);
    }
  }

  /** @param {string[]} looks */
  #groups(...looks) {
    return this.#screen.groups.filter((each) => looks.includes(each.look));
  }

  #showGroups() {
    const hadFocus = document.activeElement?.matches("[data-choice]");
    for (const place of ["hand", "shelf"]) {
      const controls = this.#groups(place).flatMap((each) => each.controls);
      byId(place).replaceChildren(...controls.map((control) => card(control, this.#press)));
    }
    byId("tray").replaceChildren(...this.#groups("tray").map((each) => group(each, this.#press)));
    const others = this.#groups("cards", "row", "list", "pictures", "board", "page", "envelope");
    byId("groups").replaceChildren(...others.map((each) => group(each, this.#press)));
    if (hadFocus) byId("prompt").focus({ preventScroll: true });
  }

  #showChoices() {
    const { choices, question, kind } = this.#screen;
    const [secret] = this.#groups("secret");
    const loose = choices.filter((choice) => !choice.on_board);
    const unseen = secret && this.#lookedAt !== question;
    /** @type {HTMLElement[]} */
    const buttons = loose.map((choice) => {
      const early = unseen && choice.id?.startsWith("choice"); // it keeps its place, so that none moves under a finger
      return button(early ? { ...choice, id: "", primary: false, hinted: false } : choice, this.#press);
    });
    cover();
    const done = loose.find((choice) => choice.primary);
    if (secret && done) {
      const seen = () => ((this.#lookedAt = question), this.#showChoices());
      const hold = holdButton(secret, !!(unseen && done.hinted), seen);
      hold.classList.toggle("primary", !!unseen);
      buttons.push(hold);
    }
    const naming = kind === "name" || this.#renaming;
    const { form, box } = this.#nameForm;
    if (naming && form.isConnected) return;
    byId("choices").replaceChildren(...(naming ? [form] : [...buttons, ...this.#ownButtons()]));
    /** @type {HTMLElement} */ (form.lastElementChild).textContent = this.#renaming ? words.ok : words.join;
    if (naming) box.focus();
    this.#fit();
  }

  #ownButtons() {
    const { kind, players } = this.#screen;
    if (kind === "closed")
      return [button({ id: "again", name: words.again, primary: true }, () => this.#connection.open())];
    if (kind !== "room" || !players.some((player) => player.you)) return [];
    return [button({ id: "rename", name: words.rename, picture: "table/seats" }, () => this.#rename(true))];
  }

  /** @param {boolean} on */
  #rename(on) {
    this.#renaming = on;
    if (on) this.#nameForm.box.value = this.#screen.players.find((player) => player.you)?.name ?? "";
    this.#showChoices();
  }

  /** Long words get smaller rather than taking the board's half of the screen. A passing note may take it. */
  makeRoom() {
    const [panel, stage] = [byId("panel"), byId("stage")];
    const said = `${innerWidth} ${innerHeight} ${panel.textContent}`;
    if (said === this.#fitted || this.#screen.kind !== "table" || byId("notice").textContent) return;
    this.#fitted = said;
    const cramped = () =>
      stage.getBoundingClientRect().height < innerHeight / 2 || panel.scrollHeight > panel.clientHeight;
    for (const size of [1, 0.93, 0.86, 0.8, 0.75]) {
      panel.style.setProperty("--squeeze", String(size));
      this.#fit();
      if (!cramped()) break;
    }
  }

  #fit() {
    for (const id of ["row", "choices"]) shrinkToFit(byId(id));
  }
}
