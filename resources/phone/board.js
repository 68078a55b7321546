// The board: pictures at positions, a button on each spot that can be chosen, and the zoom that keeps them easy to hit.

import { picture } from "./art.js";
import { connect } from "./controls.js";
import { byId, make } from "./dom.js";
import { note } from "./signals.js";

/** @typedef {import("./types.js").Point} Point */
/** @typedef {import("./types.js").Sprite} Sprite */
/** @typedef {import("./types.js").Mark} Mark */
/** @typedef {import("./types.js").Control} Control */

/** Pixels. */
const TARGET = 44;
/** Pixels for one unit of the board: while watching, and at most. */
const WATCHING = 0.62;
const CLOSEST = 2;
const MARGIN = 36;
const SVG = "http://www.w3.org/2000/svg";

const viewport = byId("viewport");
const board = byId("board");

export class Board {
  /** @type {import("./types.js").Rect} */
  #bounds = [0, 0, 1, 1];
  /** @type {Map<string, HTMLElement>} */
  #pieces = new Map();
  /** @type {Control[]} */
  #choices = [];
  /** @type {Point} */
  #focus = [0, 0];
  #scale = 1;
  #pinch = 0;

  constructor() {
    new ResizeObserver(() => this.frame()).observe(viewport);
    viewport.addEventListener("scroll", () => this.#drawWindow());
    viewport.addEventListener("touchstart", (event) => (this.#pinch = spread(event)), { passive: true });
    viewport.addEventListener("touchmove", (event) => this.#pinched(event), { passive: false });
    byId("overview").addEventListener("click", () =>
      this.#scale > this.#whole() * 1.01 ? this.#look(this.#focus, this.#whole()) : this.frame(1),
    );
  }

  /** @param {import("./types.js").Terrain} ground */
  layGround({ bounds, sprites }) {
    this.#bounds = bounds;
    for (const [index, side] of ["left", "top", "width", "height"].entries()) {
      board.style.setProperty(`--${side}`, String(bounds[index]));
    }
    for (const svg of [byId("trail"), byId("overview").firstElementChild])
      svg?.setAttribute("viewBox", bounds.join(" "));
    for (const layer of ["faded", "ground"]) {
      byId(layer).replaceChildren(...sprites.map((sprite) => draw(make("div", ""), sprite)));
    }
  }

  /** @param {import("./types.js").Spot[] | null} spots Outside these the ground is faded. */
  colour(spots) {
    const [left, top] = this.#bounds;
    const length = (/** @type {number} */ units) => `calc(${units}px * var(--scale))`;
    const patches = spots?.map(
      ([[x, y], radius]) =>
        `radial-gradient(${length(radius)} at ${length(x - left)} ${length(y - top)}, #000 68%, #0000)`,
    );
    const mask = patches?.join() || "none";
    for (const property of ["mask-image", "-webkit-mask-image"]) byId("ground").style.setProperty(property, mask);
    byId("faded").hidden = !spots;
    byId("ground").hidden = spots?.length === 0;
  }

  /** @param {Sprite[]} sprites */
  place(sprites) {
    const old = this.#pieces;
    this.#pieces = new Map(sprites.map((each) => [each[0], draw(old.get(each[0]) ?? make("div", ""), each)]));
    for (const [key, element] of old) if (!this.#pieces.has(key)) element.remove();
    for (const [index, element] of [...this.#pieces.values()].entries()) {
      element.style.zIndex = String(index);
      if (!element.isConnected) byId("pieces").append(element);
    }
  }

  /** @param {Mark[]} marks */
  mark(marks) {
    byId("marks").replaceChildren(...marks.map(drawMark));
  }

  /**
   * @param {Control[]} choices
   * @param {import("./controls.js").Press} press
   */
  offer(choices, press) {
    this.#choices = choices;
    preview(undefined);
    const buttons = choices.flatMap((choice) =>
      (choice.spots ?? []).map(([at, radius], index) => {
        const button = index ? make("div", "also") : connect(make("button", ""), choice, press);
        if (index) button.addEventListener("click", () => press(choice.id ?? ""));
        for (const start of ["pointerenter", "focus"]) button.addEventListener(start, () => preview(choice.preview));
        for (const end of ["pointerleave", "blur"]) button.addEventListener(end, () => preview(undefined));
        return position(button, at, 2 * radius);
      }),
    );
    byId("spots").replaceChildren(...buttons);
    byId("stage").classList.toggle("choosing", buttons.length > 0);
    const dots = this.#targets().map(([x, y]) => {
      const dot = document.createElementNS(SVG, "circle");
      for (const [name, value] of Object.entries({ cx: x, cy: y, r: 16 })) dot.setAttribute(name, String(value));
      return dot;
    });
    byId("overview")
      .querySelector("g")
      ?.replaceChildren(...dots);
    preview(choices.find((choice) => choice.lit)?.preview);
  }

  /** @param {Point} focus */
  follow(focus) {
    this.#focus = focus;
  }

  /** Show all that can be chosen, as far as targets stay large enough for a finger. */
  frame(least = WATCHING) {
    const targets = this.#targets();
    const gaps = targets.flatMap(([x, y], index) => targets.slice(index + 1).map(([u, v]) => Math.hypot(x - u, y - v)));
    const roomy = TARGET / Math.max(Math.min(...gaps), TARGET / CLOSEST);
    const [xs, ys] = [0, 1].map((axis) => [this.#focus, ...targets].map((point) => point[axis]));
    const [width, height] = [xs, ys].map((each) => Math.max(...each) - Math.min(...each) + 2 * MARGIN);
    const fitting = Math.min(viewport.clientWidth / width, viewport.clientHeight / height);
    const filling = Math.max(viewport.clientWidth / this.#bounds[2], viewport.clientHeight / this.#bounds[3]);
    const scale = Math.max(
      targets.length ? Math.max(Math.min(fitting, 1.1), roomy) : Math.max(least, Math.min(filling, 1)),
      this.#whole(),
    );

    // Along each axis the middle of them all, moved as far as it takes to keep the hinted one or the focus in sight.
    const wanted = this.#choices.find((choice) => choice.lit)?.spots?.[0][0] ?? this.#focus;
    const [x, y] = [xs, ys].map((each, axis) => {
      const reach = Math.max([viewport.clientWidth, viewport.clientHeight][axis] / scale / 2 - 1.5 * MARGIN, 0);
      return clamp((Math.max(...each) + Math.min(...each)) / 2, wanted[axis] - reach, wanted[axis] + reach);
    });
    this.#look([x, y], scale);
    board.style.setProperty("--target", `${TARGET}px`);
  }

  #targets() {
    return this.#choices.flatMap((choice) => (choice.spots ?? []).slice(0, 1).map(([at]) => at));
  }

  #whole() {
    return Math.min(viewport.clientWidth / this.#bounds[2], viewport.clientHeight / this.#bounds[3]);
  }

  /**
   * @param {Point} centre
   * @param {number} scale
   */
  #look([x, y], scale) {
    this.#scale = scale;
    board.style.setProperty("--scale", String(scale));
    board.style.setProperty("--target", "0px");
    viewport.scrollTo(
      (x - this.#bounds[0]) * scale - viewport.clientWidth / 2,
      (y - this.#bounds[1]) * scale - viewport.clientHeight / 2,
    );
    this.#drawWindow();
  }

  /** @param {TouchEvent} event */
  #pinched(event) {
    const now = spread(event);
    if (!now || !this.#pinch) return;
    if (event.cancelable) event.preventDefault();
    const { x, y, width, height } = this.#window();
    const scale = clamp((this.#scale * now) / this.#pinch, this.#whole(), Math.max(CLOSEST, this.#whole()));
    this.#look([x + width / 2, y + height / 2], scale);
    this.#pinch = now;
  }

  /** The part of the board that is in sight. */
  #window() {
    const [left, top, width, height] = this.#bounds;
    return {
      x: left + viewport.scrollLeft / this.#scale,
      y: top + viewport.scrollTop / this.#scale,
      width: Math.min(viewport.clientWidth / this.#scale, width),
      height: Math.min(viewport.clientHeight / this.#scale, height),
    };
  }

  #drawWindow() {
    if (!this.#scale) return;
    for (const [name, value] of Object.entries(this.#window())) {
      byId("overview").querySelector("rect")?.setAttribute(name, String(value));
    }
  }
}

/**
 * @param {HTMLElement} element
 * @param {Point} at
 * @param {number} size
 */
function position(element, [x, y], size) {
  for (const [name, value] of Object.entries({ x, y, size })) element.style.setProperty(`--${name}`, String(value));
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {Sprite} sprite
 */
function draw(element, [, name, at, width, text, about, lit]) {
  if (element.querySelector("img")?.dataset.picture !== name || element.textContent !== text) {
    element.replaceChildren(...[picture(name) ?? [], text ? make("b", name ? "number" : "label", text) : []].flat());
  }
  element.className = lit ? "sprite lit" : "sprite";
  element.onclick = about ? () => note(about) : null;
  if (about) {
    element.setAttribute("role", "img");
    element.setAttribute("aria-label", about);
  }
  return position(element, at, width);
}

/** @param {Mark} mark */
function drawMark({ at, picture: name, text }) {
  return position(make("div", "sprite", picture(name), text && make("b", "label", text)), at, 36);
}

/** @param {import("./types.js").Preview | undefined} shown */
function preview(shown) {
  for (const line of byId("trail").children) line.setAttribute("points", shown?.path.join(" ") ?? "");
  byId("previewed").replaceChildren(...(shown?.marks ?? []).map(drawMark));
}

/** @param {TouchEvent} event */
function spread({ touches }) {
  return touches.length === 2
    ? Math.hypot(touches[0].clientX - touches[1].clientX, touches[0].clientY - touches[1].clientY)
    : 0;
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
function clamp(value, least, most) {
  return Math.min(Math.max(value, least), most);
}
