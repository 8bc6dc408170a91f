// Keeps a class in IndexedDB, as texts by their keys, and shows its rows. internal/class/mark says what the texts hold.
"use strict";

/** @type {Promise<IDBDatabase> | undefined} */
let database;

function openDatabase() {
  return database ??= new Promise((done, fail) => {
    const request = indexedDB.open(storageKey, 1);
    request.onupgradeneeded = () => request.result.createObjectStore("class");
    request.onerror = () => fail(request.error);
    request.onsuccess = () => {
      const opened = request.result;
      opened.onclose = opened.onversionchange = () => { // The browser's data is being cleared, or a newer release needs it.
        opened.close();
        database = undefined;
      };
      done(opened);
    };
  });
}

/**
 * Does all of something or none of it, after whatever was asked for before.
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => void} act
 */
async function transact(mode, act) {
  const transaction = (await openDatabase()).transaction("class", mode);
  act(transaction.objectStore("class"));
  await new Promise((done, fail) => {
    transaction.oncomplete = done;
    transaction.onabort = () => fail(transaction.error);
  });
}

/** @type {Shell["readClass"]} */
async function readClass() {
  /** @type {IDBRequest[]} */
  let requests = [];
  await transact("readonly", (store) => requests = [store.getAllKeys(), store.getAll()]);
  const [keys, texts] = requests.map(({ result }) => result);
  return { keys, texts };
}

/** @type {Shell["writeClass"]} */
async function writeClass(id, replaces, records) {
  let isWritten = false;
  await transact("readwrite", (store) => {
    const stored = store.get("id");
    stored.onsuccess = () => {
      isWritten = (stored.result ?? "") === id;
      if (!isWritten) return;
      if (replaces) store.clear();
      Object.entries(records).forEach(([key, text]) => store.put(text, key));
    };
  });
  return isWritten;
}

/** @type {WeakMap<Element, Map<string, Element>>} the rows that each table has had, by their HTML */
const knownRows = new WeakMap();

/** @type {Shell["showRows"]} */
function showRows(body, html) {
  const known = knownRows.get(body) ?? new Map();
  knownRows.set(body, known);
  const wanted = html.split("\0").filter(Boolean);
  const missing = wanted.filter((row) => !known.has(row));
  const made = Object.assign(document.createElement("tbody"), { innerHTML: missing.join("") });
  [...made.children].forEach((row, i) => known.set(missing[i], row));
  const rows = wanted.map((row) => known.get(row));
  // A row that stays is not touched, so it keeps the keyboard and a press of the mouse.
  const [isWanted, focused] = [new Set(rows), body.contains(document.activeElement) && document.activeElement?.id];
  [...body.children].filter((row) => !isWanted.has(row)).forEach((row) => row.remove());
  let next = body.firstElementChild;
  for (const row of rows) {
    if (row === next) next = row.nextElementSibling;
    else body.insertBefore(row, next);
  }
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}
