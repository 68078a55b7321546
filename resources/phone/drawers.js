// What slides over the table on request: the menu, the seats, the feed, the chat and the rulebook.

import { button, group, line, playerRow } from "./controls.js";
import { byId, make, textForm } from "./dom.js";
import { words } from "./language.js";
import { note } from "./notes.js";
import { preferences } from "./sounds.js";

/** @typedef {import("./types.js").PhoneScreen} PhoneScreen */

/** Pixels from its end, within which a list follows new lines. */
const AT_THE_END = 40;

export class Drawers {
  open = "";
  #screen;
  #press;
  #lines = make("ol", "lines");
  #form;
  #said = "";

  /**
   * @param {PhoneScreen} screen
   * @param {import("./controls.js").Press} press
   * @param {(text: string) => boolean} say
   */
  constructor(screen, press, say) {
    this.#screen = screen;
    this.#press = press;
    const { form, box } = textForm(words.say, words.send, (text) => {
      if (say(text)) [this.#said, box.value] = [text.trim(), ""];
    });
    this.#form = form;
    for (const opener of document.querySelectorAll("button")) {
      const name = opener.dataset.drawer;
      const unread = () => opener.id === "more" && document.querySelector(".unread");
      if (name) opener.addEventListener("click", () => this.show(unread() ? "chat" : name));
    }
    byId("players").addEventListener("click", () => screen.kind === "table" && this.show("players"));
    byId("close").addEventListener("click", () => this.show(""));
  }

  /** @param {string} name Empty to close it. */
  show(name) {
    const was = this.open;
    this.open = name;
    byId("drawer").hidden = !name;
    byId("drawer-body").replaceChildren(...this.#contents());
    for (const tab of byId("drawer").querySelectorAll("button[data-drawer]")) {
      tab.setAttribute("aria-pressed", String(tab.getAttribute("data-drawer") === name));
    }
    /** @type {HTMLElement} */ (document.querySelector("main")).inert = !!name;
    if (name === "chat") this.#mark(false);
    this.#lines.replaceChildren();
    this.update(this.#screen);
    if (!was !== !name) byId(name ? "close" : "more").focus();
  }

  /** @param {Partial<PhoneScreen>} changes */
  update(changes) {
    const body = byId("drawer-body");
    byId("drawer-title").textContent = this.#screen.heading?.mine ? words.turn : (words[this.open] ?? "");
    if (this.open === "feed" && changes.feed) {
      this.#write(changes.feed.map((each) => line(each.text, each)));
    } else if (this.open === "chat" && changes.chat) {
      this.#write(
        changes.chat.map(([name, text]) => make("li", "", make("bdi", "speaker", name), make("bdi", "", text))),
      );
    } else if (this.open === "menu" && changes.menu) {
      const sound = { id: "sound", name: words.sound, picture: "table/volume", on: preferences.sound };
      const flip = () => ((preferences.sound = !preferences.sound), this.show("menu"));
      body.replaceChildren(
        ...changes.menu.map((each) => group(each, (id) => (this.#press(id), this.show("")))),
        make("section", "group list", make("div", "", button(sound, flip))),
      );
    } else if (this.open === "players" && changes.players) {
      body.replaceChildren(make("ul", "standings", ...changes.players.map(playerRow)));
    }
  }

  /** @param {[name: string, text: string]} said */
  hear([name, text]) {
    if (this.open === "chat" || text === this.#said) return;
    this.#mark(true);
    note(`\u2068${name}\u2069: \u2068${text}\u2069`, "table/chat");
  }

  /** @param {boolean} unread */
  #mark(unread) {
    for (const opener of document.querySelectorAll('#more, [data-drawer="chat"]')) {
      opener.classList.toggle("unread", unread);
      opener.setAttribute("aria-description", unread ? words.unread : "");
    }
  }

  #contents() {
    const { rulebook } = this.#screen;
    if (this.open === "rulebook") return [Object.assign(make("iframe", ""), { src: rulebook, title: words.rulebook })];
    return this.open === "chat" ? [this.#lines, this.#form] : [this.#lines];
  }

  /** @param {HTMLElement[]} lines */
  #write(lines) {
    const { scrollTop, scrollHeight, clientHeight } = this.#lines;
    this.#lines.replaceChildren(...lines);
    this.#lines.scrollTop = scrollHeight - scrollTop - clientHeight < AT_THE_END ? this.#lines.scrollHeight : scrollTop;
  }
}
