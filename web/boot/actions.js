// Turns events into actions. They go to the app or, until it runs, to early.js.
"use strict";

/** @type {(action: Action) => void} */
let deliver = () => {};

let hasWork = false;

/** @param {Action} action */
function record(action) {
  // Firefox puts the question to the student, so it is not asked of a mere visitor.
  if (!hasWork && (action.edit || action.file || action.kind === "uploads")) {
    hasWork = true;
    navigator.storage?.persist?.().catch(() => {}); // The work is stored either way.
  }
  if (held) held.push(action);
  else deliver(action);
}

/**
 * Actions wait here while a button is held down. An input method commits at that moment, and the page must not move before the click.
 * @type {Action[] | undefined}
 */
let held;

function holdActionsDuringAPress() {
  addEventListener("mousedown", ({ target }) => {
    if (target instanceof Element && target.closest("button")) held ??= [];
  }, { capture: true });
  for (const type of ["mouseup", "keydown", "contextmenu", "visibilitychange"]) {
    addEventListener(type, () => {
      const actions = held ?? [];
      held = undefined;
      actions.forEach((action) => deliver(action));
    }, { capture: true });
  }
}

/** Go's work.MaxText. Beyond it, a text or a file is only measured. */
const largestText = 10 << 20;

/**
 * The field in which an input method is at work. Until that ends, the app neither hears of the field nor writes to it.
 * @type {Field | undefined}
 */
let composingIn;

async function afterComposition() {
  while (composingIn) await new Promise((done) => setTimeout(done, 50));
}

const isReady = () => document.documentElement.classList.contains("ready");

/**
 * @param {EventTarget | null} target
 * @param {string} name
 */
const dataAround = (target, name) => target instanceof Element ? target.closest(`[data-${name}]`)?.getAttribute(`data-${name}`) : null;

/**
 * @param {Field} field
 * @param {ReturnType<typeof contentOf>} [before] its content then
 * @returns {Edit}
 */
function editOf(field, before) {
  const old = before?.value ?? "";
  let head = old.slice(0, Math.min(before?.start ?? 0, field.selectionEnd ?? 0));
  let tail = field.value.slice(field.selectionEnd ?? 0);
  // If the caret does not tell what changed, as after a keyboard's correction, the texts do.
  if (!field.value.startsWith(head) || !old.slice(head.length).endsWith(tail)) {
    head = old.slice(0, sameAtStart(old, field.value));
    tail = old.slice(old.length - sameAtEnd(old.slice(head.length), field.value.slice(head.length)));
  }
  /** @param {string} text */
  const between = (text) => text.slice(head.length, text.length - tail.length);
  return { head, removed: between(old), inserted: between(field.value), tail, pasted: false, composing: false, at: Date.now() };
}

function watchEdits() {
  /** @type {ReturnType<typeof contentOf> | undefined} */
  let before;
  /** @type {string | undefined} */
  let clipboard;

  document.addEventListener("paste", (event) => {
    const field = event.target;
    if (!isField(field)) return;
    clipboard = event.clipboardData?.getData("text") ?? "";
    if (field.readOnly || clipboard.length > roomIn(field)) {
      event.preventDefault();
      const { value, start, end } = contentOf(field);
      record({ kind: "edit", target: field.id, edit: {
        head: value.slice(0, start), removed: value.slice(start, end), inserted: clipboard.slice(0, largestText + 1),
        tail: value.slice(end), pasted: true, composing: false, at: Date.now(),
      } });
    }
  });
  /**
   * @param {Field} field
   * @param {string} inputType
   */
  const recordEdit = (field, inputType) => {
    const edit = editOf(field, before);
    edit.pasted = inputType === "insertFromPaste" || inputType === "insertFromDrop";
    // A one-line field has dropped the line breaks.
    if (inputType === "insertFromPaste" && field instanceof HTMLInputElement && clipboard) edit.inserted = clipboard;
    [before, clipboard] = [undefined, undefined];
    record({ kind: "edit", target: field.id, edit });
  };
  /** @param {Event} event */
  const lookBefore = ({ target }) => {
    if (!composingIn) before = isField(target) ? contentOf(target) : undefined;
  };
  const endComposition = () => {
    const field = composingIn;
    composingIn = undefined;
    if (field && field.value !== before?.value) recordEdit(field, "");
  };
  document.addEventListener("beforeinput", lookBefore);
  document.addEventListener("compositionstart", (event) => {
    lookBefore(event);
    if (isField(event.target)) composingIn = event.target;
  });
  for (const type of ["compositionend", "focusout", "pagehide"]) addEventListener(type, endComposition, { capture: true });
  document.addEventListener("input", (event) => {
    const { target, inputType = "" } = /** @type {InputEvent} */ (event);
    const isRepeated = inputType === "insertCompositionText" && !before; // Firefox tells of one again after its end.
    if (isField(target) && !composingIn && !isRepeated) recordEdit(target, inputType);
  });
}

function watchButtonsAndKeys() {
  document.addEventListener("submit", (event) => event.preventDefault());
  document.addEventListener("click", ({ target, ctrlKey, metaKey }) => {
    const id = dataAround(target, "action");
    const opensATab = (ctrlKey || metaKey) && target instanceof Element && target.closest("a");
    if (id && !opensATab) record({ kind: "press", target: id });
  }, { capture: true }); // The app stops a link's click, to keep it from go-app.
  /**
   * @param {Event} event
   * @param {"undo" | "redo"} kind
   */
  const travel = (event, kind) => {
    const ofTheView = { board: "cases", program: "program" }[byId("page").dataset.shows ?? ""];
    const history = dataAround(event.target, "history") ?? ofTheView ?? "own";
    if (!isReady() || history === "own") return; // Then the field's own undo is all there is.
    event.preventDefault();
    record({ kind, target: history });
  };
  document.addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || event.defaultPrevented) return;
    const key = event.key.toLowerCase();
    const submit = dataAround(event.target, "submit");
    if (key === "enter" && submit) {
      event.preventDefault();
      record({ kind: "press", target: submit });
    } else if (key === "z" || key === "y" && event.ctrlKey) {
      travel(event, key === "y" || event.shiftKey ? "redo" : "undo");
    }
  });
  document.addEventListener("beforeinput", (event) => { // from a menu, or a gesture
    if (event.inputType.startsWith("history")) travel(event, event.inputType === "historyUndo" ? "undo" : "redo");
  });
}

function watchFiles() {
  /**
   * @param {string} target
   * @param {File[]} files
   */
  const open = async (target, [file, ...others]) => {
    const buffer = file.size > largestText ? undefined : await file.arrayBuffer().catch(() => undefined);
    const bytes = buffer && new Uint8Array(buffer);
    record({ kind: "file", target, file: { name: file.name, size: file.size, others: others.length, bytes } });
  };
  document.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  document.addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    const files = [...event.dataTransfer.files];
    const picker = dataAround(event.target, "picker") ?? "";
    if (location.hash !== "#class" || picker) open(picker, files);
    else if (files.length === 1 && /\.csv$/i.test(files[0].name) && byId("gradebook")) open("gradebook", files);
    else offerDropped(event.dataTransfer);
  });
  document.addEventListener("change", async ({ target }) => {
    if (!(target instanceof HTMLInputElement && target.files?.length)) return;
    if (target.multiple) offerChosen(target.files);
    else await open(target.id, [...target.files]);
    target.value = ""; // So that the same file can be chosen again.
  });
}

function watchActions() {
  watchEdits();
  holdActionsDuringAPress();
  watchButtonsAndKeys();
  watchFiles();
  const link = () => record({ kind: "link", target: location.hash.slice(1) });
  addEventListener("hashchange", link);
  if (location.hash) link();
  // A hidden tab catches up when it comes back, so that it can say so.
  for (const type of ["storage", "pageshow", "visibilitychange"]) {
    addEventListener(type, () => document.hidden || record({ kind: "storage", target: "" }));
  }
}
