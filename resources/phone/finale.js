// The End: everyone's points, counted up part by part, and then the crown.

import { picture } from "./art.js";
import { playerRow } from "./controls.js";
import { byId, make } from "./dom.js";
import { words } from "./language.js";
import { sound } from "./sounds.js";

/** As long as the window takes for a part, and then for the crown to arrive. */
const PART_MS = 1450;
const CROWNING_MS = 1800;
const TICKS = 10;
const SCRAPS = 28;

let counting = 0;
let crowning = 0;

/**
 * @param {import("./types.js").Finale | null} finale
 * @param {import("./types.js").SeatRow[]} players
 */
export function showFinale(finale, players) {
  clearInterval(counting);
  clearTimeout(crowning);
  byId("finale").replaceChildren();
  document.documentElement.classList.toggle("suspense", !!finale?.speed && !finale.tableau);
  if (!finale) return;
  const { parts, winners, trophy, reason, speed, tableau } = finale;
  if (tableau) {
    const team = make("div", "", ...players.map((player) => picture(player.picture, player.name)));
    byId("finale").append(make("p", "", reason), make("div", "tableau", team, picture(tableau)));
    return winners.length ? celebrate() : sound("hush");
  }
  const sum = (/** @type {number} */ seat, /** @type {number} */ counted) =>
    parts.reduce((total, [, points], index) => total + points[seat] * Math.min(Math.max(counted - index, 0), 1), 0);
  const best = Math.max(1, ...players.flatMap((_, seat) => parts.map((_, index) => sum(seat, index + 1))));
  const title = make("h2", "");
  const rows = players.map((player) => playerRow({ ...player, asked: false, about: "", badges: [] }));
  byId("finale").append(make("p", "", reason), title, make("ol", "ranking", ...rows));

  let tick = 0;
  function count() {
    const counted = Math.min((2 * tick++) / TICKS - Math.floor((tick - 1) / TICKS), Math.ceil(tick / TICKS));
    const done = tick > TICKS * parts.length;
    const [name, points] = parts[Math.min(Math.floor((tick - 1) / TICKS), parts.length - 1)];
    title.textContent = done ? words.total : name;
    for (const [seat, row] of rows.entries()) {
      row.style.setProperty("--share", String(Math.max(sum(seat, counted), 0) / best));
      /** @type {HTMLElement} */ (row.querySelector(".score")).textContent = String(Math.round(sum(seat, counted)));
      if (done) row.style.order = String(-sum(seat, parts.length) - 1000 * Number(winners.includes(seat)));
      if (done || tick % TICKS !== 1 || parts.length < 2 || !points[seat]) continue;
      row.lastElementChild?.append(make("li", "", `${name} ${points[seat] > 0 ? "+" : "−"}${Math.abs(points[seat])}`));
    }
    if (!done) return void (tick % TICKS === 1 && sound("points"));
    clearInterval(counting);
    crowning = setTimeout(crown, speed * (parts.length > 1 ? 500 + CROWNING_MS : CROWNING_MS - PART_MS));
  }
  function crown() {
    document.documentElement.classList.remove("suspense");
    for (const seat of winners) {
      rows[seat].classList.add("won");
      rows[seat].firstElementChild?.append(make("span", "crown", picture(trophy)));
    }
    if (winners.length) celebrate();
  }
  counting = setInterval(count, (speed * PART_MS) / TICKS);
  count();
}

function celebrate() {
  sound("fanfare");
  const scraps = Array.from({ length: SCRAPS }, (_, index) => {
    const scrap = make("i", "");
    for (const name of ["across", "late"]) scrap.style.setProperty(`--${name}`, String(Math.random()));
    scrap.style.setProperty("--hue", String((360 * index) / SCRAPS));
    return scrap;
  });
  byId("finale").append(make("div", "confetti", ...scraps));
}
