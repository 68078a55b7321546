// Which part of the board is in sight. It follows the game until the player moves it, and then stays where it was put.

import { byId } from "./dom.js";

/** @typedef {import("./types.js").Point} Point */

/** Pixels for one unit of the board. */
const LEAST_READABLE = 0.44;
const WATCHING = 0.75;
export const CLOSE = 1;
const CLOSEST = 2;
/** Units of the board around what must be in sight. */
const MARGIN = 44;
/** Pixels that a button takes of a corner. The board can be moved out from under it. */
const CORNER = 54;

const viewport = byId("viewport");
const board = byId("board");

export class Camera {
  /** @type {import("./types.js").Rect} */
  bounds = [0, 0, 1, 1];
  scale = 0;
  /** The player has panned or zoomed. */
  held = false;
  /** The point of the board at the viewport's top left corner, which stays put when the viewport's height changes. */
  #corner = [0, 0];
  #near = false;

  get isFarOut() {
    return this.scale < 0.85 * this.#watching();
  }

  get isGliding() {
    return board.getAnimations().length > 0;
  }

  get showsAll() {
    return this.scale <= this.#whole() * 1.01;
  }

  /** @param {Point} point @returns {Point} In pixels from the viewport's corner. */
  toPixels([x, y]) {
    return [(x - this.#corner[0]) * this.scale, (y - this.#corner[1]) * this.scale];
  }

  /** @param {Point} pixels @returns {Point} */
  toBoard([x, y]) {
    return [this.#corner[0] + x / this.scale, this.#corner[1] + y / this.scale];
  }

  /** @param {Point} point */
  sees(point, margin = MARGIN / 2) {
    const room = [viewport.clientWidth, viewport.clientHeight];
    const edge = margin * this.scale;
    return this.scale > 0 && this.toPixels(point).every((at, axis) => at >= edge && at <= room[axis] - edge);
  }

  /**
   * Show all of these, as closely as is comfortable.
   * @param {Point[]} points
   * @param {boolean} choosing They are to be tapped.
   */
  frame(points, choosing) {
    for (const margin of [MARGIN, 1.7 * MARGIN, 2.5 * MARGIN, 3.5 * MARGIN]) {
      this.#frame(points, choosing, margin);
      if (!choosing || !points.some((point) => this.#isUnderAButton(point))) return;
    }
    // Even the whole board has a choice under a button, so it steps back further.
    for (const share of [0.92, 0.84, 0.76]) {
      this.scale = share * this.#whole();
      this.#move([0, 0], true); // a board that is smaller than its room is centred
      if (!points.some((point) => this.#isUnderAButton(point))) return;
    }
  }

  /** @param {Point} point */
  #isUnderAButton(point) {
    const [x, y] = this.toPixels(point);
    const [right, bottom] = [viewport.clientWidth - x, viewport.clientHeight - y];
    return Math.min(x, right) < CORNER && Math.min(y, bottom) < CORNER;
  }

  /**
   * @param {Point[]} points
   * @param {boolean} choosing
   * @param {number} margin
   */
  #frame(points, choosing, margin) {
    if (!viewport.clientHeight) return;
    const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
    const [width, height] = [xs, ys].map((each) => Math.max(...each) - Math.min(...each) + 2 * margin);
    const fitting = Math.min(viewport.clientWidth / width, viewport.clientHeight / height);
    const watching = this.#watching();
    const [x, y] = [xs, ys].map((each) => (Math.max(...each) + Math.min(...each)) / 2);
    this.held = false;
    this.look([x, y], Math.min(fitting, choosing || this.#near ? Math.max(CLOSE, watching) : watching));
  }

  /** @param {Point[]} focus */
  toggle(focus) {
    this.#near = this.showsAll;
    if (this.#near) return this.frame(focus.slice(0, 1), false);
    this.look(focus[0], 0);
    this.held = true;
  }

  /**
   * @param {Point} centre
   * @param {number} scale
   */
  look([x, y], scale) {
    const first = !this.scale;
    this.scale = clamp(scale, this.#whole(), Math.max(CLOSEST, this.#whole()));
    this.#move([x - viewport.clientWidth / 2 / this.scale, y - viewport.clientHeight / 2 / this.scale], !first);
  }

  /**
   * The player's fingers have taken what lay at one pixel to another.
   * @param {Point} from
   * @param {Point} to
   * @param {number} factor
   */
  drag(from, to, factor) {
    const [x, y] = this.toBoard(from);
    this.held = true;
    this.scale = clamp(this.scale * factor, this.#whole(), Math.max(CLOSEST, this.#whole()));
    this.#move([x - to[0] / this.scale, y - to[1] / this.scale], false);
  }

  #watching() {
    const filling = Math.max(viewport.clientWidth / this.bounds[2], viewport.clientHeight / this.bounds[3]);
    return this.#whole() >= LEAST_READABLE ? this.#whole() : Math.min(filling, WATCHING);
  }

  #whole() {
    return Math.min(viewport.clientWidth / this.bounds[2], viewport.clientHeight / this.bounds[3]);
  }

  /**
   * @param {Point} corner
   * @param {boolean} smoothly
   */
  #move(corner, smoothly) {
    this.#corner = [viewport.clientWidth, viewport.clientHeight].map((room, axis) => {
      const spare = this.bounds[2 + axis] - room / this.scale;
      const beyond = this.showsAll ? 0 : MARGIN;
      const offset = clamp(corner[axis] - this.bounds[axis], -beyond, spare + beyond);
      return this.bounds[axis] + (spare < 0 ? spare / 2 : offset);
    });
    const [x, y] = this.toPixels([0, 0]);
    board.classList.toggle("gliding", smoothly);
    byId("spots").style.setProperty("--line", `${Math.max(1, 0.8 / this.scale).toFixed(1)}px`);
    board.classList.toggle("close", this.scale > CLOSE);
    board.style.transform = `translate(${x}px, ${y}px) scale(${this.scale})`;
  }
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
function clamp(value, least, most) {
  return Math.min(Math.max(value, least), most);
}
