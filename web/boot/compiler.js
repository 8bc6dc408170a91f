// What the page knows of the compiler without starting it.
"use strict";

/** @type {Shell["measureCompiler"]} */
async function measureCompiler() {
  const sizes = { stored: 0, missing: 0, missingCPP: 0 };
  for (const folder of Object.values(release.compiler ?? {})) {
    for (const { url, size = 0 } of folder.assets) {
      const isStored = await self.caches?.match(new URL(url, home), { cacheName: cacheName(folder.name) }).catch(() => undefined);
      sizes[isStored ? "stored" : folder === release.compiler?.cpp ? "missingCPP" : "missing"] += size;
    }
  }
  return sizes;
}

/** @type {Modules} what the workers have compiled */
let modules = {};

/** @type {Shell["removeCompiler"]} */
async function removeCompiler() {
  modules = {};
  // One of an older release would be taken for a wish to have this one's.
  const families = Object.keys(release.compiler ?? {}).map((family) => cacheName(`${family}-`));
  const stored = (await caches.keys()).filter((name) => families.some((family) => name.startsWith(family)));
  return Promise.all(stored.map((name) => caches.delete(name)));
}

/** @type {Shell["announce"]} */
function announce() {
  try { // Other tabs get an event for each of these.
    localStorage.setItem(`${storageKey} signal`, "changed");
    localStorage.removeItem(`${storageKey} signal`);
  } catch {
    // They will look when they are next shown.
  }
}

/** @type {Shell["newWorker"]} */
function newWorker(listener) {
  const worker = Object.assign(new Worker(release.worker ?? "", { type: "module" }), { onerror: listener });
  worker.onmessage = (event) => typeof event.data === "string" ? listener(event) : Object.assign(modules, event.data);
  worker.postMessage({ compiler: release.compiler, modules });
  return worker;
}
