// Added to every page under test. It finds controls as a user does: by name.

/** Returns the one control with this accessible name, or null. */
window.named = (name) => {
  const nameOf = (e) => e.ariaLabel ?? (e.matches("button, a") ? e.textContent : e.labels?.[0]?.textContent);
  const found = [document, editor()].flatMap((root) => [...root?.querySelectorAll("button, a, input, textarea, [aria-label]") ?? []])
    .filter((e) => nameOf(e) === name && !e.hidden);
  if (found.length > 1) throw new Error(`${found.length} elements are named ${name}`);
  if (found[0]?.isContentEditable) found[0].value = window.slide2048.editor.text();
  return found[0] ?? null;
};

/** Returns the inside of the program's editor, once it has loaded. */
const editor = () => document.getElementById("editor")?.shadowRoot;

/** Returns the text of all that a check has found, folded or not. */
window.finding = () => {
  const fold = document.getElementById("more");
  const wasOpen = fold.open;
  fold.open = true;
  const found = [...document.querySelectorAll(".verdict-row, .stages, .finding")].map((e) => e.innerText).join("\n");
  fold.open = wasOpen;
  return found;
};

/** Returns the selectors whose element is not wholly in the window, or is covered. */
window.outOfView = (...selectors) => selectors.filter((selector) => {
  const element = document.querySelector(selector);
  const { top, bottom, left, width } = element.getBoundingClientRect();
  return [top + 2, bottom - 2].some((y) => !element.contains(document.elementFromPoint(left + width / 2, y)));
});

/** Returns the editor's line that has the caret, and what is selected. */
window.caret = () => {
  const selected = editor().getSelection();
  return `${selected.anchorNode.parentElement.closest(".cm-line").textContent.trim()}|${selected}`;
};

window.alerts = () => [...document.querySelectorAll("[role=alert]")].map((e) => e.textContent).join("\n");

window.selection = () => {
  const { value, selectionStart, selectionEnd } = document.activeElement;
  return value?.slice(selectionStart, selectionEnd);
};

/** Returns the values of a grid of cells, row by row. */
window.tiles = (selector) => [...document.querySelectorAll(selector)].map((e) => e.value ?? e.dataset.tile).join(" ");
