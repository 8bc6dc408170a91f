// Keeps a class in IndexedDB, as texts by their keys. internal/class/mark says what they hold.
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

/**
 * @param {IDBObjectStore} store
 * @param {Record<string, string>} records
 */
const putAll = (store, records) => Object.entries(records).forEach(([key, text]) => store.put(text, key));

/** @type {Shell["replaceClass"]} */
function replaceClass(records) {
  return transact("readwrite", (store) => {
    store.clear();
    putAll(store, records);
  });
}

/** @type {Shell["amendClass"]} */
function amendClass(id, records) {
  return transact("readwrite", (store) => {
    const stored = store.get("id");
    stored.onsuccess = () => stored.result === id && putAll(store, records);
  });
}
