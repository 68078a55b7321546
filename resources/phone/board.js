// The stage: the board with what can be chosen on it, the foreground, and the close-up that can take the board's place.

import { picture } from "./art.js";
import { Camera, CLOSE } from "./camera.js";
import { connect, isReady } from "./controls.js";
import { byId, make } from "./dom.js";
import { distance, listenToGestures } from "./gestures.js";
import { words } from "./language.js";
import { note } from "./notes.js";
import { clearSigns } from "./signs.js";
import { playBeat } from "./sprites.js";

/** @typedef {import("./types.js").Point} Point */
/** @typedef {import("./types.js").Control} Control */
/** @typedef {import("./types.js").PhoneScreen} PhoneScreen */

/** Pixels: a finger's width, and how much nearer than the next a smaller target must be for a tap to choose it. */
const FINGER = 44;
const CLEARLY = 8;
/** Units of the board around a figure's feet. */
const FIGURE = 40;
/** The middle of the stage, where cards are held up. It is what a phone shows of the foreground. */
const LIMELIGHT = [640, 480];

export class Board {
  #camera = new Camera();
  #screen;
  #press;
  #send;
  /** @type {[x: number, y: number, scale: number]} */
  #foreground = [0, 0, 1];
  /** Whose question it was when the player last moved the board. @type {string | undefined} */
  #heldAt;
  #laidOutFor = "";

  /**
   * @param {PhoneScreen} screen
   * @param {import("./controls.js").Press} press
   * @param {(request: { type: "inspect" | "point", id?: string, at?: Point }) => void} send
   */
  constructor(screen, press, send) {
    this.#screen = screen;
    this.#press = press;
    this.#send = send;
    new ResizeObserver(() => this.fit(false)).observe(byId("stage"));
    listenToGestures(byId("viewport"), {
      tap: (at, began) => this.#tap(at, began),
      hold: (at) => this.#explain(at),
      drag: (from, to, factor) => (this.#camera.drag(from, to, factor), this.#moved()),
    });
    byId("zoom").addEventListener("click", () => (this.#camera.toggle(screen.table?.focus ?? []), this.#moved()));
  }

  /** The next tap points at a place for all to see, and chooses nothing. */
  get pointing() {
    return document.documentElement.classList.contains("pointing");
  }

  /** @param {boolean} on */
  setPointing(on) {
    if (on) note(this.#screen.tools.find((tool) => tool.id === "point")?.explanation ?? "", "table/point");
    document.documentElement.classList.toggle("pointing", on);
  }

  /** @param {Point} point */
  bringIntoSight(point) {
    if (!this.#camera.sees(point)) this.#camera.look(point, this.#camera.scale);
  }

  offer() {
    const [onBoard, inFront] = [byId("spots"), byId("foreground-spots")];
    for (const layer of [onBoard, inFront]) layer.replaceChildren();
    for (const choice of this.#screen.choices) {
      for (const [index, [[x, y], radius, lies]] of (choice.spots ?? []).entries()) {
        const own = choice.on_board && !index;
        if (!own && lies) continue; // a tap finds it by its place
        const spot = connect(make("button", own && !choice.quiet ? "ring" : ""), choice, this.#press, lies);
        if (lies) spot.addEventListener("focus", () => spot.matches(":focus-visible") && this.#focus(choice));
        else Object.assign(spot, { tabIndex: -1, ariaHidden: "true" }).removeAttribute("data-choice");
        Object.assign(spot.style, { left: `${x - radius}px`, top: `${y - radius}px`, width: `${2 * radius}px` });
        (lies ? onBoard : inFront).append(spot);
      }
    }
  }

  showCloseUp() {
    const shown = this.#screen.close_up;
    byId("close-up").hidden = !shown;
    byId("close-up-title").textContent = shown?.title ?? "";
    if (!shown) return;
    const chip = (/** @type {Control} */ part) => make("span", "chip", picture(part.picture, part.text), part.title);
    byId("small-print").replaceChildren(
      make("div", "sums", ...shown.sides.map((side) => make("div", "", ...side.map(chip)))),
      make("b", "", shown.verdict),
      ...shown.notes.map((line) => make("p", "", picture(line.picture), line.text)),
    );
  }

  /** @param {boolean} news There is a new question, or something new to look at. */
  fit(news) {
    const { table, close_up, heading, kind } = this.#screen;
    const [camera, stage] = [this.#camera, byId("stage")];
    if (!table || !stage.clientHeight) return;
    const turned = this.#laidOutFor !== `${stage.clientWidth} ${kind} ${table.bounds}`;
    [this.#laidOutFor, camera.bounds] = [`${stage.clientWidth} ${kind} ${table.bounds}`, table.bounds];
    stage.style.background = table.background;

    const choices = this.#spots().filter(({ choice, index }) => choice.on_board && !index);
    const targets = choices.map(({ at }) => at);
    const hinted = choices.filter(({ choice }) => choice.hinted).map(({ at }) => at);
    const seen = (/** @type {Point} */ point) => camera.sees(point, targets.length ? undefined : FIGURE);
    const wanted = targets.length ? targets : table.focus;
    if (turned || (!camera.held && (!wanted.every(seen) || (news && (targets.length || camera.isFarOut))))) {
      camera.frame(targets.length ? [...targets, ...table.focus] : wanted, targets.length > 0);
    } else if (camera.held && news && heading.mine) {
      const ownDoing = this.#heldAt === heading.who && hinted.every(seen) && wanted.some(seen);
      if (!ownDoing && !wanted.every(seen)) camera.frame(wanted, true);
    }
    this.#showZoom();

    const [left, top, width, height] = table.bounds;
    const limelight = [left + (width - LIMELIGHT[0]) / 2, top + (height - LIMELIGHT[1]) / 2, ...LIMELIGHT];
    const [area, room] = close_up ? [close_up.area, byId("close-up-art")] : [limelight, stage];
    const scale = Math.min(room.clientWidth / area[2], room.clientHeight / area[3]);
    const [x, y] = [room.clientWidth, room.clientHeight].map(
      (side, axis) => side / 2 - (area[axis] + area[2 + axis] / 2) * scale,
    );
    this.#foreground = [x, y, scale];
    byId("foreground").style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
  }

  /**
   * @param {import("./types.js").Track[]} tracks
   * @param {number} ms
   */
  play(tracks, ms) {
    const [left, top, scale] = this.#foreground;
    /** @type {(point: Point) => Point} */
    const fromStage = ([x, y]) => [(x - left) / scale, (y - top) / scale];
    const stage = byId("stage").getBoundingClientRect();
    playBeat(
      tracks,
      ms,
      (point) => fromStage(this.#camera.toPixels(point)),
      ([x, y]) => fromStage([x - stage.left, y - stage.top]),
    );
  }

  #spots() {
    return this.#screen.choices.flatMap((choice) =>
      (choice.spots ?? []).flatMap(([at, radius, lies], index) => (lies ? { choice, at, radius, index } : [])),
    );
  }

  /** @param {Point} finger @returns The choices within its reach, the nearest first. */
  #under(finger) {
    return this.#spots()
      .map((spot) => ({ ...spot, away: distance(this.#camera.toPixels(spot.at), finger) }))
      .filter(({ away, radius }) => away <= Math.max(FINGER / 2, 1.12 * radius * this.#camera.scale))
      .sort((one, other) => one.away - other.away);
  }

  /**
   * A tap between two small targets chooses neither, and brings them closer.
   * @param {Point} finger
   * @param {number} began
   */
  #tap(finger, began) {
    if (this.#camera.isGliding) return; // the finger aimed at what is no longer there
    if (this.pointing) {
      this.setPointing(false);
      return this.#send({ type: "point", at: this.#camera.toBoard(finger) });
    }
    const [nearest, ...others] = this.#under(finger);
    const rival = others.find(({ choice }) => choice !== nearest.choice);
    if (!nearest) {
      this.#explain(finger);
    } else if (rival && rival.away - nearest.away < CLEARLY && this.#camera.scale < CLOSE) {
      this.#camera.look(this.#camera.toBoard(finger), CLOSE);
      this.#camera.held = true;
      note(words.closer);
      this.#moved();
    } else if (isReady(nearest.choice, began)) {
      this.#press(nearest.choice.id ?? "");
    }
  }

  /** @param {Point} finger */
  #explain(finger) {
    const id = this.#under(finger)[0]?.choice.id;
    this.#send({ type: "inspect", ...(id ? { id } : { at: this.#camera.toBoard(finger) }) });
  }

  /** @param {Control} choice */
  #focus(choice) {
    const [[at]] = choice.spots ?? [];
    this.bringIntoSight(at);
    this.#send({ type: "inspect", id: choice.id ?? "" });
  }

  #moved() {
    this.#heldAt = this.#screen.heading.who;
    this.#showZoom();
  }

  #showZoom() {
    clearSigns(this.#screen.table?.signs ?? [], this.#camera.scale);
    const name = this.#camera.showsAll ? "table/zoom_in" : "table/whole_board";
    if (byId("zoom").querySelector("img")?.dataset.picture !== name) byId("zoom").replaceChildren(picture(name) ?? "");
  }
}
