// Puts the editor in the place of the plain box, once the app is ready.
"use strict";

/** @type {Shell["loadEditor"]} */
async function loadEditor() {
  if (!release.editor) throw new Error("the site was built without the editor");
  /** @type {{ createEditor: CreateEditor }} */
  const { createEditor } = await import(new URL(release.editor, home).href);
  if (isComposing) await new Promise((done) => addEventListener("compositionend", () => setTimeout(done), { once: true }));
  const box = /** @type {HTMLTextAreaElement} */ (byId("source"));
  byId("editor").hidden = false;
  shell.editor = createEditor(byId("editor"), box, (edit) => record({ kind: "edit", target: box.id, edit }));
  box.hidden = true;
}
