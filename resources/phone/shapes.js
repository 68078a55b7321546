// Draws the shapes of a sprite, one unit to a pixel. ui/model/shapes.py says what each means.

import { artArrived, image } from "./art.js";
import { make } from "./dom.js";

/** @typedef {import("./types.js").Shape} Shape */
/** @typedef {import("./types.js").Rect} Rect */

const SVG = "http://www.w3.org/2000/svg";
const INK = "#2b2118";
/** A canvas's pixels to the unit. */
const SHARPNESS = 2.25;

const ruler = context(1, 1);
/** The pictures of the land, in colour. @type {{ of: string, canvas: Promise<HTMLCanvasElement> } | undefined} */
let painted;

/** @param {Shape[]} shapes */
export function draw(shapes) {
  return make("div", "look", ...shapes.map(drawOne));
}

/** @param {Shape} shape @returns {Node} */
function drawOne(shape) {
  const [left, top, width, height] = shape.box;
  const edge = shape.edge ? (shape.width ?? 1.5) : 0;
  switch (shape.type) {
    case "Art":
      return placed(image(shape.name), shape.box);
    case "Plate": {
      const plate = placed(make("div", ""), [left - edge / 2, top - edge / 2, width + edge, height + edge]);
      const [across, down] = [width, height].map((side) => Math.min(shape.radius ?? 8, side / 2) + edge / 2);
      plate.style.background = shape.fill ?? "";
      plate.style.border = `${edge}px ${shape.dotted ? "dotted" : "solid"} ${shape.edge}`;
      plate.style.borderRadius = `${across}px / ${down}px`;
      return plate;
    }
    case "Path":
      return drawPath(shape);
    case "Text":
      return drawText(shape);
    default:
      return drawLand(shape);
  }
}

/**
 * @template {HTMLElement | SVGElement} T
 * @param {T} element
 * @param {Rect} box
 */
function placed(element, [left, top, width, height]) {
  Object.assign(element.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
  return element;
}

/** @param {Shape} shape */
function outline({ loops }) {
  return loops.map((loop) => `M${loop.join("L")}`).join("");
}

/** @param {Shape} shape */
function drawPath(shape) {
  const svg = placed(document.createElementNS(SVG, "svg"), [0, 0, 1, 1]);
  const path = svg.appendChild(document.createElementNS(SVG, "path"));
  path.setAttribute("d", outline(shape));
  Object.assign(path.style, {
    fill: shape.fill ?? "none",
    stroke: shape.edge ?? "none",
    strokeWidth: shape.width ?? 1.5,
    strokeDasharray: shape.dotted ? "0.01 15" : "",
  });
  return svg;
}

/** @param {Shape} shape */
function drawText({ box, text, size, colour = INK, align = "centre", face = "title" }) {
  const element = placed(make("div", `text ${align} ${face}`, text), box);
  ruler.font = `${face === "plain" ? "" : "bold"} ${size}px ${face === "title" ? "ui-rounded, system-ui" : "Text"}, sans-serif`;
  const length = ruler.measureText(text).width;
  // Wrapped lines are seldom full, and the title face is smaller than its size.
  const wrapped = Math.sqrt((0.62 * box[2] * box[3]) / (length * size));
  const fits = face === "title" ? Math.min(box[2] / length, 0.9) : Math.max(box[2] / length, wrapped);
  return Object.assign(element.style, { color: colour, fontSize: `${size * Math.min(fits, 1)}px` }) && element;
}

/** @param {Shape} shape The faded land, or one patch of colour for it. */
function drawLand(shape) {
  const [left, top, width, height] = shape.box;
  const pen = context(width, height);
  pen.translate(-left, -top);
  if (shape.type === "Faded" && painted?.of !== JSON.stringify(shape.pictures)) {
    painted = { of: JSON.stringify(shape.pictures), canvas: paint(shape) };
  }
  painted?.canvas.then((land) => {
    const whole = /** @type {Rect} */ (JSON.parse(land.dataset.box ?? ""));
    if (shape.type === "Faded") {
      pen.drawImage(land, ...whole);
      for (const [mode, colour] of [
        ["saturation", "#8080809e"],
        ["source-over", "#b9aeb44d"],
      ]) {
        Object.assign(pen, { globalCompositeOperation: mode, fillStyle: colour }).fillRect(...whole);
      }
      Object.assign(pen, { globalCompositeOperation: "destination-in" }).drawImage(land, ...whole);
      Object.assign(pen, { globalCompositeOperation: "destination-over", fillStyle: shape.shadow.fill });
      pen.fill(new Path2D(outline(shape.shadow)));
      pen.globalCompositeOperation = "source-over";
    }
    for (const box of shape.coloured ?? [shape.box]) pen.drawImage(patch(land, whole, box), ...box);
  });
  return placed(pen.canvas, shape.box);
}

/** @param {Shape} shape */
async function paint({ box, pictures }) {
  await artArrived();
  const images = new Map(pictures.map(({ name }) => [name, image(name)]));
  await Promise.allSettled([...images.values()].map((each) => each.decode()));
  const pen = context(box[2], box[3]);
  pen.translate(-box[0], -box[1]);
  for (const each of pictures) pen.drawImage(/** @type {HTMLImageElement} */ (images.get(each.name)), ...each.box);
  pen.canvas.dataset.box = JSON.stringify(box);
  return pen.canvas;
}

/**
 * @param {HTMLCanvasElement} land
 * @param {Rect} whole
 * @param {Rect} box
 */
function patch(land, whole, [left, top, side]) {
  const pen = context(side, side);
  pen.drawImage(land, whole[0] - left, whole[1] - top, whole[2], whole[3]);
  const mist = pen.createRadialGradient(side / 2, side / 2, 0.34 * side, side / 2, side / 2, side / 2);
  mist.addColorStop(0, "#000");
  mist.addColorStop(1, "#0000");
  Object.assign(pen, { globalCompositeOperation: "destination-in", fillStyle: mist }).fillRect(0, 0, side, side);
  return pen.canvas;
}

/**
 * @param {number} width
 * @param {number} height
 */
function context(width, height) {
  const canvas = Object.assign(make("canvas", ""), { width: width * SHARPNESS, height: height * SHARPNESS });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.scale(SHARPNESS, SHARPNESS);
  return pen;
}
