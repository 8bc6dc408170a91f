// The editor of Your C program. make bundles it with CodeMirror into web/editor.
// It keeps no history: Undo is the app's.
import { defaultKeymap, indentLess, indentMore } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { HighlightStyle, bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { Annotation, Compartment, EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

/** The colours are those of app.css, which follow the page's scheme. */
const look = [
  EditorView.theme({
    "&": { height: "100%", color: "var(--ink)" },
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { font: "inherit" },
    ".cm-content": { caretColor: "var(--ink)" },
    ".cm-gutters": { border: "0", background: "var(--socket)", color: "var(--quiet)" },
    ".cm-gutter-lint": { width: "0.8em" },
    ".cm-gutter-lint .cm-gutterElement": { padding: "0.2em 0" },
    // CodeMirror draws these with data: images, which the page's policy refuses.
    ".cm-lint-marker": {
      content: "normal", width: "0.6em", height: "0.6em", margin: "0.25em 0 0", borderRadius: "50%", background: "var(--note-edge)",
    },
    ".cm-lint-marker-error": { background: "var(--bad)" },
    ".cm-lintRange": { backgroundImage: "none", textDecoration: "underline wavy var(--note-edge)", textUnderlineOffset: "3px" },
    ".cm-lintRange-error": { textDecorationColor: "var(--bad)" },
    ".cm-tooltip": { border: "1px solid var(--edge)", background: "var(--paper)", maxWidth: "30rem" },
    ".running": { background: "var(--note-tint)", boxShadow: "inset 3px 0 var(--note-edge)" },
  }),
  syntaxHighlighting(HighlightStyle.define([
    { tag: [tags.keyword, tags.typeName, tags.processingInstruction], color: "var(--code-keyword)" },
    { tag: [tags.literal, tags.escape], color: "var(--code-literal)" },
    { tag: tags.function(tags.definition(tags.variableName)), fontWeight: "bold" },
    { tag: tags.comment, color: "var(--quiet)", fontStyle: "italic" },
  ])),
];

/**
 * @param {EditorState} state
 * @param {number} number counted from 1, and perhaps of an earlier version
 */
const lineOf = ({ doc }, number) => doc.line(Math.max(1, Math.min(number, doc.lines)));

/** @type {import("@codemirror/state").StateEffectType<number>} */
const runLine = StateEffect.define();

const runningLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, changes, state }) {
    const line = effects.find((effect) => effect.is(runLine))?.value;
    if (line === undefined) return marks.map(changes);
    return line ? Decoration.set(Decoration.line({ class: "running" }).range(lineOf(state, line).from)) : Decoration.none;
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** Marks a change that the app has made, and so knows of. */
const fromApp = Annotation.define();

/**
 * @param {import("@codemirror/view").ViewUpdate} update
 * @returns {Edit}
 */
function editOf({ changes, startState: { doc: before }, state: { doc: after }, transactions }) {
  let [from, to] = [before.length, 0];
  changes.iterChangedRanges((start, end) => [from, to] = [Math.min(from, start), end]);
  return {
    head: before.sliceString(0, from),
    removed: before.sliceString(from, to),
    inserted: after.sliceString(from, after.length - (before.length - to)),
    tail: before.sliceString(to),
    pasted: transactions.some((t) => t.isUserEvent("input.paste") || t.isUserEvent("input.drop")),
    composing: transactions.some((t) => t.isUserEvent("input.type.compose") && !t.isUserEvent("input.type.compose.start")),
    at: Date.now(),
  };
}

/**
 * Returns the one change that makes a text of another, so that the caret can follow Undo.
 * @param {string} old
 * @param {string} text
 */
function changeBetween(old, text) {
  const shorter = Math.min(old.length, text.length);
  let [from, kept] = [0, 0];
  while (from < shorter && old[from] === text[from]) from++;
  while (from + kept < shorter && old.at(-1 - kept) === text.at(-1 - kept)) kept++;
  return { from, to: old.length - kept, insert: text.slice(from, text.length - kept) };
}

/**
 * Tab indents the selected lines, or else goes on to the next stop.
 * @param {EditorView} view
 */
function tab(view) {
  const { empty, head } = view.state.selection.main;
  if (!empty) return indentMore(view);
  view.dispatch(view.state.replaceSelection(" ".repeat(4 - (head - view.state.doc.lineAt(head).from) % 4)), { userEvent: "input" });
  return true;
}

/**
 * Brings a line into view. Only the editor scrolls, so that the page's buttons stay where they are.
 * @param {EditorView} view
 * @param {number} number
 */
function reveal(view, number) {
  const { top } = view.lineBlockAt(lineOf(view.state, number).from);
  const { scrollTop, clientHeight } = view.scrollDOM;
  if (top < scrollTop + 20 || top > scrollTop + clientHeight - 60) view.scrollDOM.scrollTop = top - clientHeight / 3;
}

/** @type {CreateEditor} */
export function createEditor(host, box, onEdit) {
  // Outside a shadow root, CodeMirror adds a <style>, which the page's policy refuses.
  const root = host.attachShadow({ mode: "open" });
  const names = new Compartment();
  const view = new EditorView({
    root,
    parent: root,
    doc: box.value,
    selection: { anchor: box.selectionStart, head: box.selectionEnd },
    extensions: [
      look, cpp(), lineNumbers(), lintGutter(), runningLine, bracketMatching(), indentOnInput(), highlightSpecialChars(),
      indentUnit.of("    "), EditorState.tabSize.of(4),
      keymap.of([
        { key: "Tab", run: tab, shift: indentLess },
        ...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"), // That checks the program.
      ]),
      names.of([]), EditorView.contentAttributes.of({ tabindex: "0" }),
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }), // The app opens files.
      EditorView.updateListener.of((update) => {
        if (update.docChanged && !update.transactions.some((t) => t.annotation(fromApp))) onEdit(editOf(update));
      }),
    ],
  });
  if (document.activeElement === box) view.focus();
  let running = 0;

  return {
    text: () => view.state.doc.toString(),
    show(text) {
      const change = changeBetween(view.state.doc.toString(), text);
      view.dispatch({ changes: change, selection: { anchor: change.from + change.insert.length }, annotations: fromApp.of(true) });
      view.dispatch(setDiagnostics(view.state, []));
      reveal(view, view.state.doc.lineAt(change.from).number);
    },
    name(name, controlCharacter) {
      const label = EditorView.contentAttributes.of({ "aria-label": name });
      const phrases = EditorState.phrases.of({ "Control character": controlCharacter });
      view.dispatch({ effects: names.reconfigure([label, phrases]) });
    },
    goTo(number) {
      const { from, text } = lineOf(view.state, number);
      const anchor = from + text.length - text.trimStart().length;
      view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { yMargin: 80 }) });
      view.focus();
    },
    reveal: (number) => reveal(view, number),
    focus: () => view.focus(),
    type(key) {
      if (key === "Tab") tab(view);
      else view.dispatch(view.state.replaceSelection(key), { userEvent: "input.type", scrollIntoView: true });
      view.focus();
    },
    run(number) {
      if (number === running) return;
      running = number;
      view.dispatch({ effects: runLine.of(number) });
      if (number) reveal(view, number);
    },
    flag(flags) {
      view.dispatch(setDiagnostics(view.state, flags.map(({ line, isError, message }) => {
        const { from, to, text } = lineOf(view.state, line);
        return { from: from + text.length - text.trimStart().length, to, message, severity: isError ? "error" : "warning" };
      })));
    },
  };
}
