// The page before the wasm runs: it shows the saved work, and keeps a journal.
"use strict";

const journalKey = `${storageKey} journal`;
const opensLink = /^#v\d/.test(location.hash);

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
  if (opensLink) {
    for (const field of /** @type {NodeListOf<Field>} */ (document.querySelectorAll("#text, #output, input[id^=field-]"))) {
      fill(field.id, "");
      field.disabled = true;
    }
  }
}

/** @param {Action} action */
function addToJournal(action) {
  const { kind, target, edit } = action;
  const last = journal.at(-1);
  // Each edit holds the whole text, so a run of keys is worth joining.
  if (edit && last?.edit && last.target === target && !edit.pasted && !last.edit.pasted && edit.removed === "" &&
      edit.head === last.edit.head + last.edit.inserted && edit.tail === last.edit.tail && !edit.head.endsWith("\n")) {
    last.edit.inserted += edit.inserted;
  } else {
    journal.push(action);
  }
  if (kind === "press") byId(target).ariaBusy = "true";
  if (kind === "file" || edit && !fitsInto(target, edit)) tellLoading(say("waiting"));
  try {
    if (edit) localStorage.setItem(journalKey, JSON.stringify(journal.filter((entry) => entry.edit)));
  } catch {
    // The app will say that storage is blocked or full.
  }
}

/** Shows what the app will make of cases pasted over the sample, which nobody typed. */
function replaceSampleOnPaste() {
  document.addEventListener("paste", ({ target, clipboardData }) => {
    const isCase = /(?:\p{Nd}+\P{Nd}+){8}/u.test(clipboardData?.getData("text").slice(0, 1e5) ?? "");
    if (!isReady() && isCase && target instanceof HTMLTextAreaElement && target.id === "text" && target.value === target.defaultValue) target.select();
  }, { capture: true });
}

let restoreFocus = () => {};

/** @type {Shell["handOver"]} */
function handOver() {
  const focused = document.activeElement;
  const [id, caret] = [focused?.id, isField(focused) ? { ...contentOf(focused), scrollTop: focused.scrollTop } : undefined];
  restoreFocus = () => {
    if (!id || document.activeElement !== document.body) return; // The replay has led somewhere.
    const [twin, listener] = [byId(id), record];
    record = () => {}; // The student has not left the field.
    twin.focus({ preventScroll: true });
    record = listener;
    if (isField(twin) && caret) {
      const shift = twin.value.length - caret.value.length;
      twin.setSelectionRange(caret.start && caret.start + shift, caret.end + shift);
      twin.scrollTop = caret.scrollTop;
    }
  };
  record = () => {};
}

/** @type {Shell["resume"]} */
function resume(listener) {
  record = listener;
  return journal.splice(0);
}

/** @type {Shell["ready"]} */
function ready() {
  localStorage.removeItem(journalKey);
  restoreFocus();
  document.documentElement.classList.add("ready");
  hideBar();
  goOffline().catch(() => showOffline(false));
}
