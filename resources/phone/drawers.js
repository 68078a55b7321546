// What slides over the table on request: the feed, the chat, the rulebook and the menu.

import { feedLine, group, playerRow } from "./controls.js";
import { byId, make, textForm } from "./dom.js";

/** @typedef {import("./types.js").PhoneScreen} PhoneScreen */

export class Drawers {
  #open = "";
  #lines = make("ol", "lines");

  /**
   * @param {PhoneScreen} screen
   * @param {import("./controls.js").Press} press
   * @param {(text: string) => boolean} say
   */
  constructor(screen, press, say) {
    this.screen = screen;
    this.press = press;
    this.say = say;
    for (const opener of document.querySelectorAll("button")) {
      if (opener.dataset.drawer) opener.addEventListener("click", () => this.show(opener.dataset.drawer ?? ""));
    }
    byId("players").addEventListener("click", () => screen.kind === "table" && this.show("players"));
    byId("close").addEventListener("click", () => this.show(""));
    addEventListener("keydown", (event) => event.key === "Escape" && this.show(""));
  }

  /** @param {string} name Empty to close it. */
  show(name) {
    const opener = document.querySelector(`[data-drawer="${this.#open}"]`);
    this.#open = name;
    byId("drawer").hidden = !name;
    byId("drawer-title").textContent = this.screen.words[name] ?? "";
    byId("drawer-body").replaceChildren(...this.#contents());
    /** @type {HTMLElement} */ (document.querySelector("main")).inert = !!name;
    this.update(this.screen);
    /** @type {HTMLElement | null} */ (name ? byId("close") : opener)?.focus();
  }

  /** @param {Partial<PhoneScreen>} changes */
  update(changes) {
    const body = byId("drawer-body");
    if (this.#open === "feed" && changes.feed) {
      this.#write(changes.feed.map(feedLine));
    } else if (this.#open === "chat" && changes.chat) {
      this.#write(
        changes.chat.map(([name, text]) => make("li", "", make("bdi", "speaker", name), make("bdi", "", text))),
      );
    } else if (this.#open === "menu" && changes.menu) {
      body.replaceChildren(...changes.menu.map((each) => group(each, (id) => this.#choose(id))));
    } else if (this.#open === "players" && changes.players) {
      body.replaceChildren(make("ul", "standings", ...changes.players.map(playerRow)));
    }
  }

  /** @param {string} id */
  #choose(id) {
    this.press(id);
    this.show("");
  }

  #contents() {
    const { words, rulebook } = this.screen;
    if (this.#open === "rulebook") return [Object.assign(make("iframe", ""), { src: rulebook, title: words.rulebook })];
    if (this.#open !== "chat") return [this.#lines];
    const { form, box } = textForm(words.say, words.send, (text) => this.say(text) && (box.value = ""));
    return [this.#lines, form];
  }

  /** @param {HTMLElement[]} lines */
  #write(lines) {
    this.#lines.replaceChildren(...lines);
    this.#lines.scrollTop = this.#lines.scrollHeight;
  }
}
