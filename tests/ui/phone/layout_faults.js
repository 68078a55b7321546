// What is cut off, too small or out of sight on the page as it stands.
() => {
  const faults = [];
  const say = (what, element) => faults.push(`${what}: ${(element.ariaLabel || element.textContent).slice(0, 50)}`);
  const within = (box, room) =>
    box.left >= room.left - 1 && box.right <= room.right + 1 && box.top >= room.top - 1 && box.bottom <= room.bottom + 1;
  const page = new DOMRect(0, 0, innerWidth, innerHeight);
  const stage = document.getElementById("stage").getBoundingClientRect();

  /** What may scroll must only fit across. */
  function cutOff(box, element) {
    for (let parent = element; parent; parent = parent.parentElement) {
      const [style, room] = [getComputedStyle(parent), parent.getBoundingClientRect()];
      if (parent.matches("#sheets, #tray, #drawer-body, body:not(.table) #panel")) return box.left < room.left - 1 || box.right > room.right + 1;
      if ((style.overflow !== "visible" || parent.matches("button, #panel")) && !within(box, room)) return true;
    }
    return !within(box, page);
  }

  for (const control of document.querySelectorAll("button, input")) {
    const box = control.getBoundingClientRect();
    if (!control.checkVisibility() || control.closest("#foreground")) continue;
    if (control.closest("#spots")) {
      const middle = document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2);
      if (!middle?.closest("#viewport") && !document.querySelector("#tray *, #close-up:not([hidden])")) {
        say("out of sight", control);
      }
    } else if (cutOff(box, control)) say("cut off", control);
    else if (Math.min(box.width, box.height) < 43.5) say("small", control);
  }

  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode()); ) {
    const element = text.parentElement;
    // In the top row a long name ends in an ellipsis, and the details are for screen readers.
    if (!element.checkVisibility() || element.closest(".sprite, .table #players :is(bdi, .badges)")) continue;
    for (const word of text.data.matchAll(/[^\s-]+/g)) {
      const range = new Range();
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      const { left, top, width, height } = range.getBoundingClientRect();
      if (range.getClientRects().length > 1) say(`broken "${word[0]}"`, element);
      else if (cutOff(new DOMRect(left, top + height / 5, width, height * 0.6), element)) say(`cut "${word[0]}"`, element);
    }
  }

  if (innerWidth !== document.documentElement.clientWidth) faults.push("the page is wider than the screen");
  const share = (stage.width * stage.height) / (innerWidth * innerHeight);
  if (document.body.matches(".table") && share < 0.5) faults.push(`the board has ${Math.round(100 * share)}%`);
  return [...new Set(faults)];
};
