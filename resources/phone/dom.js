// Building elements. Text is only ever set as text.

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string | false | null | undefined)[]} children Those that are empty are left out.
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children.flatMap((child) => child || []));
  return element;
}

/**
 * One text box, sent by Enter or by its button.
 * @param {string} label
 * @param {string} buttonText
 * @param {(text: string) => void} send
 */
export function textForm(label, buttonText, send) {
  const box = Object.assign(make("input", ""), {
    type: "text",
    placeholder: label,
    maxLength: 300,
    autocomplete: "off",
  });
  box.setAttribute("aria-label", label);
  box.enterKeyHint = "send";
  const form = make("form", "", box, make("button", "primary", buttonText));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (box.value.trim()) send(box.value);
  });
  return { form, box };
}

/** @param {HTMLElement} row Its words get smaller rather than being broken or cut off. */
export function shrinkToFit(row) {
  row.style.fontSize = "";
  let size = parseFloat(getComputedStyle(row).fontSize);
  while (row.scrollWidth > row.clientWidth && size > 9) row.style.fontSize = `${--size}px`;
}
