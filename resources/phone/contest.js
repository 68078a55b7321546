// Two sums on either side of a wheel.

import { picture } from "./art.js";
import { byId, make } from "./dom.js";

/** @param {import("./types.js").Contest | null} contest */
export function showContest(contest) {
  byId("contest").hidden = !contest;
  if (!contest) return;
  const { title, ours, theirs, wedges, spun, verdict, stakes } = contest;
  const wheel = make(
    "div",
    "wheel",
    ...wedges.map(([label, wins], index) => turned(make("b", wins ? "wins" : "", label), index)),
  );
  wheel.style.setProperty("--wedges", String(wedges.length));
  wheel.append(turned(make("i", spun === null ? "" : "spun"), spun ?? 0.5));
  const meter = Object.assign(make("progress", ""), { max: theirs.total, value: ours.total });
  for (const each of [wheel, meter]) each.setAttribute("aria-hidden", "true");
  byId("contest").replaceChildren(
    make("h2", "", title),
    make("div", "sides", side(ours), wheel, side(theirs)),
    meter,
    make("p", "verdict", verdict),
    ...stakes.map((line) => make("small", "", line)),
  );
}

/** @param {import("./types.js").Side} side */
function side({ pictures, parts, total }) {
  const addends = parts.map((part) => make("span", "badge", picture(part.picture, part.text), part.title));
  const figures = make("div", "figures", ...pictures.map((name) => picture(name)));
  return make("div", "side", figures, make("b", "", String(total)), make("div", "parts", ...addends));
}

/**
 * @param {HTMLElement} element
 * @param {number} wedge
 */
function turned(element, wedge) {
  element.style.setProperty("--wedge", String(wedge));
  return element;
}
