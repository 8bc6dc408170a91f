// The page before the wasm runs. It shows the saved work, and keeps what is typed as a draft.
"use strict";

const draftKey = `${storageKey} draft`;
const opensLink = /^#v\d/.test(location.hash);

/** @type {Draft} what this tab shows in the place of the saved work */
let draft = {};

/** @type {Action[]} what only the app can do */
const postponed = [];

/** @param {string} id */
const fieldById = (id) => /** @type {Field} */ (byId(id));

const gridFields = () => Array.from({ length: 17 }, (_, i) => fieldById(`field-${i}`));

/** @param {string} key */
function readStored(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null; // The app will say what is wrong.
  }
}

/** @param {string} part of the saved work */
function savedState(part) {
  const saved = readStored(`${storageKey} ${part}`);
  return saved?.steps?.[saved.at]?.state;
}

/**
 * @param {Field} field
 * @param {unknown} value
 */
function fill(field, value) {
  if (typeof value !== "string") return;
  field.value = value;
  if ("tile" in field.dataset) field.dataset.tile = String(Number(value) || 0);
}

/** Reads just enough of the formats in docs/formats.md to fill the fields. */
function showSavedWork() {
  const [text, output, source] = ["text", "output", "source"].map(fieldById);
  if (opensLink) {
    for (const field of [text, output, source, ...gridFields()]) {
      fill(field, "");
      field.disabled = true;
    }
    return;
  }
  const version1 = readStored(storageKey);
  const [cases, program] = ["cases", "program"].map(savedState);
  draft = { ...draftOfJournal(), ...readStored(draftKey) };
  fill(text, draft.text?.now ?? (cases ?? version1)?.text);
  fill(output, draft.output?.now ?? (cases ?? version1)?.output);
  fill(source, draft.source?.now ?? program?.text ?? version1?.source);
  gridFields().forEach((field, i) => fill(field, (draft.grid ?? cases?.grid ?? version1?.fields)?.[i]));
  if (cases?.authored || text.value !== text.defaultValue) text.dataset.untouched = "no";
  byId("compare").toggleAttribute("open", output.value !== "");
  keepOneLive();
}

/**
 * Converts the edits that an earlier release kept while it loaded.
 * @returns {Draft}
 */
function draftOfJournal() {
  /** @type {Draft} */
  const converted = {};
  const journal = readStored(`${storageKey} journal`);
  for (const { target, edit } of Array.isArray(journal) ? journal.filter((action) => action?.edit) : []) {
    const box = /** @type {const} */ (["text", "output", "source"]).find((id) => id === target);
    const now = edit.head + edit.inserted + edit.tail;
    const was = edit.head + edit.removed + edit.tail;
    if (box) converted[box] = { now, was: converted[box]?.was ?? was };
    else converted.edits = [...converted.edits ?? [], { kind: "edit", target, edit }];
  }
  return converted;
}

/** Only the app can make the grid and Judge input follow each other. So the one that was not touched first waits for it. */
function keepOneLive() {
  const waitsForApp = (/** @type {string} */ id) => draft.edits?.some(({ target }) => target.startsWith(id)) ?? false;
  const [isGridTouched, isTextTouched] = [Boolean(draft.grid) || waitsForApp("field-"), Boolean(draft.text) || waitsForApp("text")];
  fieldById("text").readOnly = isGridTouched || waitsForApp("text");
  gridFields().forEach((field) => field.readOnly = isTextTouched || waitsForApp("field-"));
  if (isGridTouched || isTextTouched) fieldById("text").dataset.untouched = "no";
  if (draft.edits || postponed.some(({ kind, target }) => kind !== "link" && target !== "write")) tellLoading(say("waiting"));
  else if (isGridTouched || isTextTouched) tellLoading(isGridTouched ? say("text-waits") : say("grid-waits"));
}

/** @param {Draft} value */
function storeDraft(value) {
  try {
    if (Object.keys(value).length) localStorage.setItem(draftKey, JSON.stringify(value));
    else localStorage.removeItem(draftKey);
  } catch {
    // The app will say that storage is blocked or full.
  }
}

/** Returns what another tab, which is loading too, has stored for the fields that this one has not touched. */
function draftOfOthers() {
  const ours = draft.text || draft.grid ? ["text", "grid", ...Object.keys(draft)] : Object.keys(draft);
  return Object.fromEntries(Object.entries(readStored(draftKey) ?? {}).filter(([field]) => !ours.includes(field)));
}

/**
 * A space moves on, as in the app.
 * @param {Field} cell
 * @param {Edit} edit
 */
function typeInGrid(cell, edit) {
  const next = gridFields()[gridFields().indexOf(cell) + 1];
  if (edit.inserted === " " && "tile" in cell.dataset && next) {
    fill(cell, edit.head + edit.tail || edit.removed);
    (edit.head ? next : cell).select();
    (edit.head ? next : cell).focus();
  }
  draft.grid = gridFields().map(({ value }) => value);
}

/**
 * @param {string} target
 * @param {Edit} edit
 */
function addToDraft(target, edit) {
  const [field, was] = [fieldById(target), edit.head + edit.removed + edit.tail];
  const box = /** @type {const} */ (["text", "output", "source"]).find((id) => id === target);
  const isCell = target.startsWith("field-");
  if (!field || field.readOnly || !box && !isCell) return;
  if (isCell && edit.pasted || edit.inserted.length > roomIn(field)) { // Only the app can tell where that goes.
    fill(field, was);
    draft.edits = [...draft.edits ?? [], { kind: "edit", target, edit }];
  } else if (box) {
    draft[box] = { now: edit.head + edit.inserted + edit.tail, was: draft[box]?.was ?? was };
  } else {
    typeInGrid(field, edit);
  }
  storeDraft({ ...draftOfOthers(), ...draft });
}

/** @param {Action} action */
function takeEarlyAction(action) {
  if (action.edit) addToDraft(action.target, action.edit);
  else if (["press", "file", "link"].includes(action.kind)) postponed.push(action);
  if (action.kind === "press" && byId(action.target) instanceof HTMLButtonElement) byId(action.target).ariaBusy = "true";
  keepOneLive();
}

/** @type {Shell["takeEarlyWork"]} */
const takeEarlyWork = () => ({ draft, actions: [...draft.edits ?? [], ...postponed] });

let restoreFocus = () => {};

/** @type {Shell["handOver"]} */
function handOver() {
  const focused = document.activeElement;
  const [id, caret] = [focused?.id, isField(focused) ? { ...contentOf(focused), scrollTop: focused.scrollTop } : undefined];
  const unfolded = [...document.querySelectorAll("details[open]")].map((details) => details.id);
  restoreFocus = () => {
    for (const id of unfolded) byId(id).setAttribute("open", "");
    if (!id || document.activeElement !== document.body) return; // Slide has led to a fault.
    const twin = byId(id);
    twin.focus({ preventScroll: true });
    if (isField(twin) && twin.value === caret?.value) {
      twin.setSelectionRange(caret.start, caret.end);
      twin.scrollTop = caret.scrollTop;
    }
  };
  deliver = () => {}; // Until the app is ready, only it moves the focus.
}

/** @type {Shell["ready"]} */
function ready(listener) {
  storeDraft(draftOfOthers());
  if (!opensLink) localStorage.removeItem(`${storageKey} journal`);
  draft = {};
  postponed.length = 0;
  restoreFocus();
  deliver = listener;
  document.documentElement.classList.add("ready");
  hideBar();
  prepareOffline();
}
