// Loads the wasm, and says so if it cannot be loaded, or stops.
"use strict";

const loadingText = Object.assign(document.createElement("span"), { textContent: opensLink ? say("loading-link") : say("loading") });

/** @param {string} sentence */
const tellLoading = (sentence) => loadingText.textContent = sentence;

/** @param {number} attempt */
function downloadWasm(attempt) {
  const { size } = release.wasm;
  const meter = Object.assign(document.createElement("progress"), { ariaLabel: say("meter"), max: size ?? 1 });
  showBar("status", meter, loadingText);
  // What failed may be the browser's cache, or what is in it.
  return downloads.get(release.wasm, attempt ? "no-store" : "default", (done) => size && (meter.value = done));
}

async function load() {
  let bytes;
  try {
    bytes = await downloads.patiently(downloadWasm, (error, attempt) => attempt > 0 && error instanceof downloads.Damaged);
  } catch (error) {
    if (error instanceof downloads.Damaged) return showBar("alert", say("mismatch"), reloadButton());
    return showBar("alert", say("not-loaded"), button(say("try-again"), load));
  }
  await afterComposition(); // The app replaces the fields.
  const go = new Go();
  const stopped = () => {
    deliver = takeEarlyAction;
    document.documentElement.classList.remove("ready");
    showBar("alert", say("stopped"), reloadButton());
  };
  await WebAssembly.instantiate(bytes, go.importObject).then(({ instance }) => go.run(instance)).then(stopped, stopped);
}
