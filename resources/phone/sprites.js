// The diagram's sprites as elements, and the beats that move them. ui/model/diagram.py and beats.py describe both.

import { byId, make } from "./dom.js";
import { draw } from "./shapes.js";

/** @typedef {import("./types.js").Point} Point */
/** @typedef {import("./types.js").Pose} Pose */
/** @typedef {import("./types.js").Sprite} Sprite */
/** @typedef {{ element: HTMLElement, sprite: Sprite, drawn: string }} Piece */

const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {Map<string, Piece>} */
const pieces = new Map();
/** For sprites whose parent is a card beside the board. @type {Map<string, HTMLElement>} */
export const mounts = new Map();
/** What undoes the present beat. @type {(() => void)[]} */
let undo = [];

/**
 * @param {Record<string, Sprite | null>} changes
 * @param {boolean} whole All others are gone.
 */
export function place(changes, whole) {
  for (const [key, { element }] of pieces) {
    if (changes[key] === null || (whole && !changes[key])) pieces.delete(key) && element.remove();
  }
  for (const [key, sprite] of Object.entries(changes)) {
    if (!sprite) continue;
    const [parent, pose, shapes] = sprite;
    const { element, drawn } = pieces.get(key) ?? { element: make("div", "sprite", draw([])), drawn: "[]" };
    element.dataset.sprite = key;
    pieces.set(key, { element, sprite, drawn: JSON.stringify(shapes) });
    if (drawn !== JSON.stringify(shapes)) element.firstElementChild?.replaceWith(draw(shapes));
    Object.assign(element.style, keyframe(pose), { zIndex: depth(pose) });
    if (element.parentElement !== holder(parent)) holder(parent).append(element);
  }
}

/** @param {Record<string, string>} labels */
export function label(labels) {
  for (const [key, { element }] of pieces) {
    const look = /** @type {HTMLElement} */ (element.firstElementChild);
    look.setAttribute("role", labels[key] ? "img" : "presentation");
    if (labels[key]) look.setAttribute("aria-label", labels[key]);
    else look.removeAttribute("aria-label");
  }
}

export function endBeat() {
  for (const step of undo.splice(0)) step();
}

/**
 * Without motion every sprite stays as the beat finds it, so that no result shows before its moment.
 * @param {import("./types.js").Track[]} tracks
 * @param {number} ms
 * @param {(point: Point) => Point} fromBoard Both of these give a point of the foreground.
 * @param {(point: Point) => Point} fromPage
 */
export function playBeat(tracks, ms, fromBoard, fromPage) {
  const routes = tracks.map(([, , , route]) => route?.map((key) => locate(key, fromBoard, fromPage)));
  for (const [index, [key, poses, looks]] of tracks.entries()) {
    const piece = pieces.get(key);
    if (!piece) continue;
    const { element, sprite } = piece;
    const frames = (calm.matches ? poses.slice(0, 1) : poses).map((pose) => keyframe(pose, routes[index]));
    const motion = element.animate(frames.length > 1 ? frames : [frames[0], frames[0]], { duration: ms, fill: "both" });
    element.style.zIndex = depth(poses[0]);
    undo.push(() => {
      motion.cancel();
      element.style.zIndex = depth(sprite[1]);
    });
    if (looks.length) flip(element, calm.matches ? looks.slice(0, 1) : looks, ms);
  }
}

/**
 * @param {HTMLElement} element
 * @param {import("./types.js").Shape[][]} looks
 * @param {number} ms
 */
function flip(element, looks, ms) {
  const names = looks.map((look) => JSON.stringify(look));
  const drawn = new Map([...new Set(names)].map((name) => [name, draw(JSON.parse(name))]));
  const own = /** @type {HTMLElement} */ (element.firstElementChild);
  const show = (/** @type {HTMLElement | undefined} */ shown) => {
    for (const look of [own, ...drawn.values()]) look.style.visibility = look === shown ? "" : "hidden";
  };
  own.after(...drawn.values());
  show(drawn.get(names[0]));
  const timers = names.flatMap((name, index) =>
    index && name !== names[index - 1]
      ? setTimeout(() => show(drawn.get(name)), (ms * (index - 0.5)) / (names.length - 1))
      : [],
  );
  undo.push(() => {
    timers.forEach(clearTimeout);
    for (const look of drawn.values()) look.remove();
    show(own);
  });
}

/** @param {string} key */
function holder(key) {
  if (key === "board" || key === "foreground") return byId(key);
  if (!pieces.has(key) && !mounts.has(key)) mounts.set(key, make("div", "mount"));
  return /** @type {HTMLElement} */ (pieces.get(key)?.element ?? mounts.get(key));
}

/**
 * @param {Pose} pose
 * @param {Point[]} [route]
 */
function keyframe([x, y, , scale, turn, opacity, breadth, along], route) {
  const [across, down] = [0, 1].map((axis) => (route ? route[0][axis] * (1 - along) + route[1][axis] * along : 0));
  return {
    transform: `translate(${x + across}px, ${y + down}px) scale(${scale * breadth}, ${scale}) rotate(${turn}deg)`,
    opacity: String(Number(opacity)),
  };
}

/** @param {Pose} pose */
function depth(pose) {
  return String(Math.round(10 * pose[2]));
}

/**
 * @param {string} key
 * @param {(point: Point) => Point} fromBoard
 * @param {(point: Point) => Point} fromPage
 * @returns {Point}
 */
function locate(key, fromBoard, fromPage) {
  let [x, y, parent] = [0, 0, key];
  for (let piece; (piece = pieces.get(parent)); parent = piece.sprite[0]) {
    x += piece.sprite[1][0];
    y += piece.sprite[1][1];
  }
  if (parent === "board") return fromBoard([x, y]);
  if (parent === "foreground") return [x, y];
  const element = document.querySelector(`main [data-key="${key}"]`);
  if (!element && key.includes(" ")) return locate(key.replace(/ \d+$/, ""), fromBoard, fromPage);
  const { left, top, width, height } = (element ?? byId("shelf")).getBoundingClientRect();
  return fromPage([left + width / 2, top + height / 2]);
}
