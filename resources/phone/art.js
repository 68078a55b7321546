// Pictures. All of a game's come in one file, so that no request tells a listener what this phone shows.

const RETRY_MS = 1500;

/** @type {Map<string, string>} */
const addresses = new Map();

/** @param {string} game */
export async function fetchArt(game) {
  try {
    const art = await (await fetch(`art/${game}.json`)).json();
    for (const [name, svg] of Object.entries(art)) {
      addresses.set(name, URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })));
    }
  } catch {
    setTimeout(() => fetchArt(game), RETRY_MS);
  }
  for (const image of document.images) if (!image.src) fill(image);
}

/** @param {string | null | undefined} name */
export function picture(name, description = "") {
  if (!name) return null;
  const image = Object.assign(new Image(), { alt: description, draggable: false });
  image.dataset.picture = name;
  fill(image);
  return image;
}

/** @param {HTMLImageElement} image */
function fill(image) {
  const name = image.dataset.picture ?? "";
  const address = name.startsWith("app/") ? `art/${name}.svg` : addresses.get(name); // the icon and the covers
  if (address) image.src = address;
}
