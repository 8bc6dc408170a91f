// Loads the wasm, and says so if it cannot be loaded, or stops.
"use strict";

class Mismatch extends Error {}

const loadingText = Object.assign(document.createElement("span"), { textContent: opensLink ? say("loading-link") : say("loading") });

/** @param {string} sentence */
const tellLoading = (sentence) => loadingText.textContent = sentence;

/**
 * Tries a download again after each of a few pauses.
 * @template T
 * @param {(attempt: number) => Promise<T>} download
 */
async function patiently(download) {
  const pauses = [200, 1000, 3000]; // milliseconds
  for (let attempt = 0; ; attempt++) {
    try {
      return await download(attempt);
    } catch (error) {
      if (attempt === pauses.length || attempt > 0 && error instanceof Mismatch) throw error;
      await new Promise((done) => setTimeout(done, pauses[attempt]));
    }
  }
}

/** @param {number} attempt */
async function downloadWasm(attempt) {
  const { url, size, integrity } = release.wasm;
  const meter = Object.assign(document.createElement("progress"), { ariaLabel: say("meter"), max: size ?? 1 });
  showBar("status", meter, loadingText);
  // What failed may be the browser's cache, or what is in it.
  const response = await fetch(url, { cache: attempt ? "no-store" : "default" });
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

async function load() {
  let bytes;
  try {
    bytes = await patiently(downloadWasm);
  } catch (error) {
    if (error instanceof Mismatch) return showBar("alert", say("mismatch"), reloadButton());
    return showBar("alert", say("not-loaded"), button(say("try-again"), load));
  }
  const go = new Go();
  const stopped = () => {
    deliver = addToJournal;
    document.documentElement.classList.remove("ready");
    showBar("alert", say("stopped"), reloadButton());
  };
  await WebAssembly.instantiate(bytes, go.importObject).then(({ instance }) => go.run(instance)).then(stopped, stopped);
}
