// Pictures. All of a game's come in one file, so that no request tells a listener what this phone shows.
// Only a painted board and the storybook's pictures come by themselves, and those are the same on every phone.

const RETRY_MS = 1500;

/** @type {Map<string, string>} */
const addresses = new Map([["app/icon", "art/app/icon.svg"]]);
/** Each picture's SVG. @type {Record<string, string>} */
const sources = {};
/** @type {Promise<void>} */
let fetched = Promise.resolve();

/** @param {string} game */
export function fetchArt(game) {
  fetched = fetchUntilHad(game);
}

export function artArrived() {
  return fetched;
}

/** @param {string} game */
async function fetchUntilHad(game) {
  try {
    Object.assign(sources, await (await fetch(`art/${game}.json`)).json());
    for (const image of document.images) if (!image.naturalWidth) fill(image);
  } catch {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    await fetchUntilHad(game);
  }
}

/** @param {string} name */
export function image(name, description = "") {
  const made = Object.assign(new Image(), { alt: description, draggable: false });
  made.dataset.picture = name;
  fill(made);
  return made;
}

/** @param {string | null | undefined} name */
export function picture(name, description = "") {
  return name ? image(name, description) : null;
}

/** @param {HTMLImageElement} image */
function fill(image) {
  const name = image.dataset.picture ?? "";
  if (sources[name] && !addresses.has(name)) {
    // Firefox draws no SVG on a canvas unless it has a size.
    const sized = sources[name].replace(/viewBox="\S+ \S+ (\S+) (\S+)"/, '$& width="$1" height="$2"');
    addresses.set(name, URL.createObjectURL(new Blob([sized], { type: "image/svg+xml" })));
  }
  const address = addresses.get(name) ?? (/^(painted|story)\//.test(name) && `art/${name}.svg`);
  if (address) image.src = address;
}
