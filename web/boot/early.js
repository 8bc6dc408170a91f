// The page before the wasm runs: it shows the saved work, and keeps a journal.
"use strict";

const journalKey = `${storageKey} journal`;
const opensLink = /^#v\d/.test(location.hash);

const casesFields = "#text, input[id^=field-]";

/** @param {string} selector */
const fieldsOf = (selector) => /** @type {NodeListOf<Field>} */ (document.querySelectorAll(selector));

/** @type {Action[]} */
const journal = [];

/** Tabs that are loading share the stored journal, and each marks its own edits there. */
const thisTab = Math.random();

/** @returns {Action[]} what other tabs, or an earlier visit, have left to be replayed */
function editsOfOthers() {
  const stored = readStored(journalKey);
  return Array.isArray(stored) ? stored.filter((action) => action?.edit && action.tab !== thisTab && byId(action.target)) : [];
}

/** @param {string} part of the saved work */
function savedState(part) {
  const saved = readStored(`${storageKey} ${part}`);
  return saved?.steps?.[saved.at]?.state;
}

/**
 * Returns a checksum of the saved work that an action would change, or undefined if it changes none.
 * @param {Action} action
 */
function basisOf({ kind, target, edit }) {
  if (!edit && kind !== "file" && target !== "samples") return undefined;
  const parts = kind === "file" ? ["cases", "program"] : [{ source: "program", "program-input": "input" }[target] ?? "cases"];
  const text = parts.map(savedState).map((state) => `${state?.text}${state?.output}`).join();
  return text.split("").reduce((sum, character) => (31 * sum + character.charCodeAt(0)) | 0, 0);
}

/** @param {Action} action */
const isOutdated = (action) => action.basis !== undefined && action.basis !== basisOf(action);

/** @type {Shell["takeJournal"]} */
const takeJournal = () => [...editsOfOthers(), ...journal.splice(0)].map((action) => ({ ...action, isOutdated: isOutdated(action) }));

/** @param {string} key */
function readStored(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null; // The app will say what is wrong.
  }
}

/**
 * @param {string} id
 * @param {unknown} value
 */
function fill(id, value) {
  const field = byId(id);
  if (!isField(field) || typeof value !== "string") return;
  field.value = value;
  if ("tile" in field.dataset) field.dataset.tile = String(Number(value) || 0);
}

/**
 * @param {string} id
 * @param {Edit} edit
 */
const fitsInto = (id, edit) => edit.inserted.length <= roomIn(byId(id));

/** Reads just enough of the formats in docs/formats.md to fill the fields. */
function showSavedWork() {
  const v1 = readStored(storageKey);
  const [cases, program] = ["cases", "program"].map(savedState);
  fill("text", (cases ?? v1)?.text);
  fill("output", (cases ?? v1)?.output);
  fill("source", program?.text ?? v1?.source);
  for (let i = 0; i < 17; i++) fill(`field-${i}`, (cases?.grid ?? v1?.fields)?.[i]);

  for (const { target, edit } of editsOfOthers().filter((action) => !isOutdated(action))) {
    if (edit && fitsInto(target, edit) && !showBoard(target, edit)) fill(target, edit.head + edit.inserted + edit.tail);
  }
  byId("compare").toggleAttribute("open", /** @type {Field} */ (byId("output")).value !== "" && !opensLink);
  if (opensLink) {
    for (const field of fieldsOf(`#output, ${casesFields}${location.hash.startsWith("#v1") ? "" : ", #source"}`)) {
      fill(field.id, "");
      field.disabled = true;
    }
  }
}

/** @param {string} text */
const numbersIn = (text) => text.match(/\d+/g) ?? [];

/**
 * Shows a board that was pasted into one field in all of them, and tells whether it was one.
 * @param {string} target
 * @param {Edit} edit
 */
function showBoard(target, { inserted }) {
  const numbers = numbersIn(inserted).slice(0, 17);
  if (!target.startsWith("field-") || numbers.length < 16) return false;
  numbers.forEach((number, i) => fill(`field-${i + 17 - numbers.length}`, number === "0" && i + 17 > numbers.length ? "" : number));
  return true;
}

/** @param {Action} action */
function addToJournal(action) {
  const { kind, target, edit } = action;
  const [last, basis] = [journal.at(-1), basisOf(action)];
  // Each edit holds the whole text, so a run of keys is worth joining.
  if (edit && last?.edit && last.target === target && !edit.pasted && !last.edit.pasted && edit.removed === "" && edit.inserted !== " " &&
      edit.head === last.edit.head + last.edit.inserted && edit.tail === last.edit.tail && !edit.head.endsWith("\n")) {
    last.edit.inserted += edit.inserted;
    last.basis = basis;
  } else {
    journal.push({ ...action, basis });
  }
  if (kind === "press") byId(target).ariaBusy = "true";
  if (kind === "press" || kind === "file" || edit && !fitsInto(target, edit)) tellLoading(say("waiting"));
  if (edit && showBoard(target, edit)) /** @type {Field} */ (byId(target)).select();
  if (edit?.inserted === " " && "tile" in byId(target).dataset) { // A space moves on, as in the app.
    fill(target, edit.head + edit.tail || edit.removed);
    const next = document.getElementById(`field-${Number(target.slice("field-".length)) + (edit.head ? 1 : 0)}`);
    next?.focus();
  }
  try {
    if (edit) localStorage.setItem(journalKey, JSON.stringify([...editsOfOthers(), ...journal.filter((entry) => entry.edit).map((entry) => ({ ...entry, tab: thisTab }))]));
  } catch {
    // The app will say that storage is blocked or full.
  }
}

/** Keeps pasted cases apart from others, as the app will: they replace the sample, which nobody typed, or go last. */
function placePastedCases() {
  document.addEventListener("paste", ({ target: box, clipboardData }) => {
    if (isReady() || !(box instanceof HTMLTextAreaElement) || box.id !== "text" || numbersIn(clipboardData?.getData("text") ?? "").length < 9) return;
    const isTouched = [...editsOfOthers(), ...journal].some(({ target, edit }) => target === "samples" || edit && byId(target).matches(casesFields));
    if (box.value === box.defaultValue && !isTouched) return box.select();
    if (box.selectionStart !== box.selectionEnd) return;
    box.setSelectionRange(box.value.length, box.value.length);
    if (/[^\n]$/.test(box.value)) document.execCommand("insertText", false, "\n");
  }, { capture: true });
}

let restoreFocus = () => {};

/** @type {Shell["handOver"]} */
function handOver() {
  const focused = document.activeElement;
  const [id, caret] = [focused?.id, isField(focused) ? { ...contentOf(focused), scrollTop: focused.scrollTop } : undefined];
  const unfolded = [...document.querySelectorAll("details[open]")].map((details) => details.id);
  const pressedLast = journal.at(-1)?.kind === "press";
  restoreFocus = () => {
    for (const id of unfolded) byId(id).setAttribute("open", "");
    if (!id || pressedLast && document.activeElement !== document.body) return; // Slide has led to a fault.
    const twin = byId(id);
    twin.focus({ preventScroll: true });
    if (isField(twin) && caret) {
      const shift = twin.value.length - caret.value.length;
      twin.setSelectionRange(caret.start && caret.start + shift, caret.end + shift);
      twin.scrollTop = caret.scrollTop;
    }
  };
  deliver = () => {}; // Until the app is ready, only it moves the focus.
}

/** @type {Shell["ready"]} */
function ready(listener) {
  localStorage.removeItem(journalKey);
  restoreFocus();
  deliver = listener;
  document.documentElement.classList.add("ready");
  hideBar();
  prepareOffline();
}
