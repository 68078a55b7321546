// The page's own words, in the phone's language.

import WORDS from "./words.js";

export const language =
  navigator.languages.map((tag) => tag.split("-")[0].toLowerCase()).find((code) => code in WORDS) ?? "en";
export const words = WORDS[language];

export function labelThePage() {
  document.documentElement.lang = language;
  for (const element of document.body.querySelectorAll("*")) {
    const [name, text] = [element.getAttribute("data-label"), element.getAttribute("data-text")];
    if (name) element.setAttribute("aria-label", words[name]);
    if (text) element.textContent = words[text];
  }
}
