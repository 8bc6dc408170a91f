// Repairs what go-app cannot start without, and starts everything.
"use strict";

function repairFragment() {
  const repaired = location.hash.replace(/%(?![0-9a-f]{2})/gi, "%25");
  if (repaired !== location.hash) history.replaceState(null, "", repaired);
}

/** Puts a stand-in in the place of storage that is blocked. */
function guardStorage() {
  try {
    localStorage.getItem("");
  } catch {
    const refuse = () => {
      throw new Error("storage is blocked");
    };
    Object.defineProperty(window, "localStorage", { value: { length: 0, getItem: () => null, setItem: refuse, removeItem() {} } });
    Object.defineProperty(window, "BroadcastChannel", { value: undefined }); // Firefox would refuse go-app one.
  }
}

/** @param {string} name */
function goappGetenv(name) {
  return name === "GOAPP_ROOT_PREFIX" ? decodeURIComponent(home.pathname.slice(0, -1)) : "";
}

/** @type {Shell} */
const shell = {
  storageKey, language: () => language, handOver, takeEarlyWork, ready, show, loadEditor,
  hasCompiler: Boolean(release.compiler), measureCompiler, removeCompiler, announce, newWorker,
  readClass, writeClass, showRows,
};

function start() {
  Object.assign(window, { slide2048: shell, goappGetenv });
  guardStorage();
  repairFragment();
  addEventListener("popstate", repairFragment);
  showViewEarly();
  addEventListener("hashchange", showViewEarly);
  showSavedWork();
  deliver = takeEarlyAction;
  watchActions();
  watchFocus();
  guardMarks();
  watchLanguage();
  document.documentElement.classList.add("started");
  if (typeof WebAssembly === "object") {
    load();
  } else {
    showBar("alert", say("no-wasm"));
  }
}

if (isNewEnough) start();
