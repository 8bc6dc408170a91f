// Reading and filling the text fields.
"use strict";

/**
 * @param {EventTarget | null} target
 * @returns {target is Field}
 */
const isField = (target) => target instanceof HTMLTextAreaElement || target instanceof HTMLInputElement && target.type === "text";

/** @param {Field} field */
const contentOf = (field) => ({ value: field.value, start: field.selectionStart ?? 0, end: field.selectionEnd ?? 0 });

/**
 * Returns how many characters can be pasted into a field without stalling the page.
 * @param {HTMLElement} field
 */
const roomIn = (field) => Number(field.dataset.room ?? 1000);

/**
 * Counts the characters that two texts start with, and splits none in two.
 * @param {string} a
 * @param {string} b
 */
function sameAtStart(a, b) {
  let same = 0;
  while (same < Math.min(a.length, b.length) && a.codePointAt(same) === b.codePointAt(same)) same++;
  return same;
}

/**
 * @param {string} a
 * @param {string} b
 */
function sameAtEnd(a, b) {
  let same = 0;
  while (same < Math.min(a.length, b.length) && a.at(-1 - same) === b.at(-1 - same)) same++;
  return /^[\uDC00-\uDFFF]/.test(a.slice(a.length - same)) ? same - 1 : same;
}

/** @type {Shell["show"]} */
function show(id, marked) {
  const field = /** @type {Field} */ (byId(id));
  if (field === composingIn) return;
  const [old, text] = [field.value, marked.slice(1)];
  field.value = text;
  if (field !== document.activeElement) return;
  if (field instanceof HTMLInputElement && !text.endsWith(" ")) return field.select(); // The last cell's space ends its number.
  // The caret goes to the end of what has changed, and of a number there.
  const same = sameAtEnd(old, text);
  const caret = text.length - same + text.slice(text.length - same).search(/\D|$/);
  field.setSelectionRange(caret, caret);
}
