// Loads the wasm, and says so if it cannot be loaded, or stops.
"use strict";

class Mismatch extends Error {}

const loadingText = Object.assign(document.createElement("span"), { textContent: opensLink ? say("loading-link") : say("loading") });

/** @param {string} sentence */
const tellLoading = (sentence) => loadingText.textContent = sentence;

/** @param {RequestCache} cache */
async function download(cache) {
  const { url, size, integrity } = release.wasm;
  const meter = Object.assign(document.createElement("progress"), { ariaLabel: say("meter"), max: size ?? 1 });
  showBar("status", meter, loadingText);
  const response = await fetch(url, { cache });
  if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
  let done = 0;
  const counted = response.body.pipeThrough(new TransformStream({
    transform(chunk, controller) {
      if (size) meter.value = done += chunk.length;
      controller.enqueue(chunk);
    },
  }));
  const bytes = await new Response(counted).arrayBuffer();
  // fetch could check this itself, but then it would report no progress.
  if (integrity && crypto.subtle) {
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
    if (`sha256-${btoa(String.fromCharCode(...digest))}` !== integrity) throw new Mismatch();
  }
  return bytes;
}

/** @param {RequestCache} cache */
async function load(cache) {
  const go = new Go();
  let instance;
  try {
    ({ instance } = await WebAssembly.instantiate(await download(cache), go.importObject));
  } catch (error) {
    if (!(error instanceof Mismatch)) {
      showBar("alert", say("not-loaded"), button(say("try-again"), () => load("reload")));
    } else if (cache !== "reload") {
      load("reload");
    } else {
      showBar("alert", say("mismatch"), reloadButton());
    }
    return;
  }
  const stopped = () => {
    record = addToJournal;
    document.documentElement.classList.remove("ready");
    showBar("alert", say("stopped"), reloadButton());
  };
  go.run(instance).then(stopped, stopped);
}
