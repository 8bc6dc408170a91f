// The page before the wasm runs: it shows the saved work, and keeps a journal.
"use strict";

const journalKey = `${storageKey} journal`;
const opensLink = /^#v\d/.test(location.hash);

const casesFields = "#text, input[id^=field-]";

/** @param {string} selector */
const fieldsOf = (selector) => /** @type {NodeListOf<Field>} */ (document.querySelectorAll(selector));

/** @type {Action[]} */
let journal = [];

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
  const [cases, program] = ["cases", "program"].map((part) => {
    const saved = readStored(`${storageKey} ${part}`);
    return saved?.steps?.[saved.at]?.state;
  });
  fill("text", (cases ?? v1)?.text);
  fill("output", (cases ?? v1)?.output);
  fill("source", program?.text ?? v1?.source);
  for (let i = 0; i < 17; i++) fill(`field-${i}`, (cases?.grid ?? v1?.fields)?.[i]);

  const unplayed = readStored(journalKey);
  journal = Array.isArray(unplayed) ? unplayed.filter((action) => action?.edit && byId(action.target)) : [];
  for (const { target, edit } of journal) {
    if (edit && fitsInto(target, edit)) fill(target, edit.head + edit.inserted + edit.tail);
  }
  byId("compare").toggleAttribute("open", /** @type {Field} */ (byId("output")).value !== "" && !opensLink);
  if (opensLink) {
    for (const field of fieldsOf(`#output, ${casesFields}`)) {
      fill(field.id, "");
      field.disabled = true;
    }
  }
}

/**
 * Tells whether only the app can work out what an action does to the cases.
 * @param {Action} action
 */
function changesCasesUnseen({ target, edit }) {
  if (!edit?.pasted || !byId(target).matches(casesFields)) return target === "samples";
  return !fitsInto(target, edit) || /\s/.test(edit.inserted.trim()) && (target !== "text" || (edit.head + edit.tail).trim() !== "");
}

/** @param {Action} action */
function addToJournal(action) {
  const { kind, target, edit } = action;
  const last = journal.at(-1);
  // Each edit holds the whole text, so a run of keys is worth joining.
  if (edit && last?.edit && last.target === target && !edit.pasted && !last.edit.pasted && edit.removed === "" && edit.inserted !== " " &&
      edit.head === last.edit.head + last.edit.inserted && edit.tail === last.edit.tail && !edit.head.endsWith("\n")) {
    last.edit.inserted += edit.inserted;
  } else {
    journal.push(action);
  }
  if (kind === "press") byId(target).ariaBusy = "true";
  if (kind === "file" || changesCasesUnseen(action)) {
    tellLoading(say("waiting"));
    // An edit of what the fields still show would take it back.
    for (const field of fieldsOf(kind === "file" ? "textarea, " + casesFields : casesFields)) field.readOnly = true;
  }
  if (edit?.inserted === " " && "tile" in byId(target).dataset) { // A space moves on, as in the app.
    fill(target, edit.head + edit.tail || edit.removed);
    const next = document.getElementById(`field-${Number(target.slice("field-".length)) + (edit.head ? 1 : 0)}`);
    next?.focus();
  }
  try {
    if (edit) localStorage.setItem(journalKey, JSON.stringify(journal.filter((entry) => entry.edit)));
  } catch {
    // The app will say that storage is blocked or full.
  }
}

/** Shows what the app will make of lines pasted over the sample, which nobody typed. */
function replaceSampleOnPaste() {
  document.addEventListener("paste", ({ target, clipboardData }) => {
    if (!isReady() && clipboardData?.getData("text").trim().includes("\n") && target instanceof HTMLTextAreaElement && target.id === "text" && target.value === target.defaultValue) target.select();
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
