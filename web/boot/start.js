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
  }
}

/** @param {string} name */
function goappGetenv(name) {
  return name === "GOAPP_ROOT_PREFIX" ? decodeURIComponent(home.pathname.slice(0, -1)) : "";
}

// sw.js names the compiler's cache in the same way.
const compilerCache = `slide2048 ${home} ${release.clang?.name}`;

/** @type {Shell} */
const shell = {
  storageKey,
  handOver,
  resume,
  ready,
  show,
  clang: release.clang,
  compilerCache,
  compilerSize: release.clang?.assets.reduce((sum, asset) => sum + (asset.size ?? 0), 0) ?? 0,
  hasCompiler: async () =>
    await caches.has(compilerCache) && (await (await caches.open(compilerCache)).keys()).length === release.clang?.assets.length,
  removeCompiler: async () => caches.delete(compilerCache),
  newWorker: (listener) =>
    Object.assign(new Worker(release.worker ?? "", { type: "module" }), { onmessage: listener, onerror: listener }),
};

Object.assign(window, { slide2048: shell, goappGetenv });
guardStorage();
repairFragment();
addEventListener("popstate", repairFragment);
showSavedWork();
record = addToJournal;
replaceSampleOnPaste();
watchActions();
document.documentElement.classList.add("started");
if (typeof WebAssembly === "object") {
  load("default");
} else {
  showBar("alert", say("no-wasm"));
}
