// Downloads Clang once, keeps it in a cache, and loads it from there.

/** @typedef {{ clang: typeof import("@yowasp/clang"), wasi: typeof import("@bjorn3/browser_wasi_shim") }} Toolchain */

export class DownloadError extends Error {}

const home = new URL("../", import.meta.url);
const download = self.fetch.bind(self);
const retryDelays = [500, 2000, 5000]; // milliseconds

/**
 * @param {Asset} asset
 * @param {(bytes: number) => void} onProgress
 */
async function downloadOnce(asset, onProgress) {
  // The HTTP cache would hold a second copy, which "Remove" could not reach.
  const response = await download(new URL(asset.url, home), { cache: "no-store" });
  if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
  let done = 0;
  const bytes = await new Response(response.body.pipeThrough(new TransformStream({
    transform(chunk, controller) {
      onProgress(done += chunk.length);
      controller.enqueue(chunk);
    },
  }))).arrayBuffer();
  if (crypto.subtle) {
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
    if (`sha256-${btoa(String.fromCharCode(...digest))}` !== asset.integrity) throw new Error("damaged");
  }
  return new Response(bytes, { headers: { "Content-Type": asset.url.endsWith(".js") ? "text/javascript" : "application/gzip" } });
}

/** @type {typeof downloadOnce} */
async function downloadPatiently(asset, onProgress) {
  for (let attempt = 0; ; attempt++) {
    try {
      return await downloadOnce(asset, onProgress);
    } catch (cause) {
      if (attempt === retryDelays.length) {
        throw new DownloadError(asset.url, { cause });
      }
      await new Promise((resolve) => setTimeout(resolve, retryDelays[attempt]));
    }
  }
}

/**
 * Returns the folder's files by their URL. Without a cache, or with a full
 * one, they last only as long as this worker.
 * @param {Folder} folder
 * @param {string} cacheName
 * @param {(bytes: number) => void} onProgress
 */
async function gather(folder, cacheName, onProgress) {
  const cache = await self.caches?.open(cacheName).catch(() => undefined);
  /** @type {Map<string, Response>} */
  const files = new Map();
  let done = 0;
  for (const asset of folder.assets) {
    const { href } = new URL(asset.url, home);
    let response = await cache?.match(href);
    if (!response) {
      response = await downloadPatiently(asset, (bytes) => onProgress(done + bytes));
      await cache?.put(href, response.clone()).catch(() => {});
    }
    files.set(href, response);
    done += asset.size ?? 0;
  }
  onProgress(done);
  return files;
}

/**
 * @param {Folder} folder
 * @param {string} cacheName
 * @param {(bytes: number) => void} onProgress
 * @returns {Promise<Toolchain>}
 */
export async function loadToolchain(folder, cacheName, onProgress) {
  const files = await gather(folder, cacheName, onProgress);
  // Clang fetches its parts by URL, and we ship them compressed. From here on,
  // this is all that the worker can fetch.
  self.fetch = async (url) => new Response(
    files.get(`${url}.gz`)?.body?.pipeThrough(new DecompressionStream("gzip")),
    { headers: { "Content-Type": "application/wasm" } },
  );
  /** @type {Toolchain} */
  const toolchain = {
    clang: await import(new URL(`${folder.name}/bundle.js`, home).href),
    wasi: await import(new URL(`${folder.name}/wasi/index.js`, home).href),
  };
  await toolchain.clang.runLLVM(undefined, {}, { fetchProgress() {} }); // With no arguments, it only loads.
  return toolchain;
}
