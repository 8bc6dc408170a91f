// Takes a class's files, by picker or by drop. They stay here until a worker reads them.
"use strict";

/** @param {Upload[]} uploads */
function offer(uploads) {
  if (!uploads.length) return;
  shell.uploads = uploads;
  record({ kind: "uploads", target: "" });
}

/** @param {FileList} files */
const offerChosen = (files) => offer([...files].map((file) => ({ path: file.webkitRelativePath || file.name, file })));

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<Upload[]>}
 */
async function uploadsIn(entry) {
  if (entry.isFile) {
    /** @type {File} */
    const file = await new Promise((done, fail) => /** @type {FileSystemFileEntry} */ (entry).file(done, fail));
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const found = [{ path: `${entry.fullPath.slice(1)}/.`, file: new File([], "") }]; // An empty folder is a student too.
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((done, fail) => reader.readEntries(done, fail));
    if (!some.length) return found;
    found.push(...(await Promise.all(some.map(uploadsIn))).flat());
  }
}

/** @param {DataTransfer} dropped */
async function offerDropped({ items, files }) {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return offerChosen(files);
  offer((await Promise.all(entries.map(uploadsIn))).flat());
}

/** Asks before the page is left with marks that the browser would not store. */
function guardMarks() {
  addEventListener("beforeunload", (event) => {
    if (!document.querySelector("[data-unsaved=yes]")) return;
    event.preventDefault();
    event.returnValue = true; // Before version 119, Chrome asks only for this.
  });
}
