// Puts the editor in the place of the plain box, once the app is ready.
"use strict";

/** @type {Shell["loadEditor"]} */
async function loadEditor() {
  if (!release.editor) throw new Error("the site was built without the editor");
  const url = new URL(release.editor, home).href;
  // An import that has failed is not tried again under the same URL.
  /** @type {{ createEditor: CreateEditor }} */
  const { createEditor } = await downloads.patiently((attempt) => import(attempt ? `${url}?${attempt}` : url));
  await afterComposition();
  const box = /** @type {HTMLTextAreaElement} */ (byId("source"));
  byId("editor").hidden = false;
  shell.editor = createEditor(byId("editor"), box, (edit) => record({ kind: "edit", target: box.id, edit }));
  box.hidden = true;
}
