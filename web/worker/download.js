// Downloads the compiler's folders once, and keeps each in a cache.

export class DownloadError extends Error {}

/** The host has moved on to another release. */
export class Gone extends Error {}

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
  if (response.status === 404) throw new Gone(asset.url);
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
      if (cause instanceof Gone) throw cause;
      if (attempt === retryDelays.length) throw new DownloadError(asset.url, { cause });
      await new Promise((resolve) => setTimeout(resolve, retryDelays[attempt]));
    }
  }
}

/**
 * Returns the folders' files by their URL. Without a cache, or with a full one,
 * they last only as long as this worker.
 * @param {Folder[]} folders
 * @param {(done: number, total: number) => void} onProgress counts the bytes that were not stored
 */
export async function gather(folders, onProgress) {
  /** @type {Map<string, Response>} */
  const files = new Map();
  const missing = [];
  for (const folder of folders) {
    const cache = await self.caches?.open(`slide2048 ${home} ${folder.name}`).catch(() => undefined);
    for (const asset of folder.assets) {
      const { href } = new URL(asset.url, home);
      const stored = await cache?.match(href);
      if (stored) files.set(href, stored);
      else missing.push({ asset, href, cache });
    }
  }
  const total = missing.reduce((sum, { asset }) => sum + (asset.size ?? 0), 0);
  let done = 0;
  for (const { asset, href, cache } of missing) {
    onProgress(done, total);
    const response = await downloadPatiently(asset, (bytes) => onProgress(done + bytes, total));
    await cache?.put(href, response.clone()).catch(() => {});
    files.set(href, response);
    done += asset.size ?? 0;
  }
  return files;
}

/** @param {Response | undefined} compressed */
export const unzip = (compressed) =>
  new Response(compressed?.body?.pipeThrough(new DecompressionStream("gzip")), { headers: { "Content-Type": "application/wasm" } });
