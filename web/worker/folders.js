// Downloads the compiler's folders once, and keeps each in a cache.
import "./downloads.js";

export class DownloadError extends Error {}

const home = new URL("../", import.meta.url);

/** @param {Folder} folder */
const cacheOf = (folder) => self.caches?.open(`slide2048 ${home} ${folder.name}`).catch(() => undefined);

/**
 * Keeps files beside a folder's own, so that they go when it does.
 * @param {Folder} folder
 * @returns {import("./machine.js").Shelf}
 */
export function shelfIn(folder) {
  const urlOf = (/** @type {string} */ name) => new URL(`${folder.name}/${name}`, home);
  return {
    async get(name) {
      const stored = await (await cacheOf(folder))?.match(urlOf(name));
      return stored && new Uint8Array(await stored.arrayBuffer());
    },
    put: async (name, content) => (await cacheOf(folder))?.put(urlOf(name), new Response(content.slice())).catch(() => {}),
  };
}

/**
 * @param {Asset} asset
 * @param {(bytes: number) => void} onProgress
 */
async function download(asset, onProgress) {
  // The HTTP cache would hold a second copy, which "Remove" could not reach.
  const once = () => downloads.get({ ...asset, url: new URL(asset.url, home).href }, "no-store", onProgress);
  const bytes = await downloads.patiently(once, (error) => error instanceof downloads.Gone).catch((cause) => {
    throw new DownloadError(asset.url, { cause });
  });
  return new Response(bytes, { headers: { "Content-Type": asset.url.endsWith(".js") ? "text/javascript" : "application/gzip" } });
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
    const cache = await cacheOf(folder);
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
    const response = await download(asset, (bytes) => onProgress(done + bytes, total));
    await cache?.put(href, response.clone()).catch(() => {});
    files.set(href, response);
    done += asset.size ?? 0;
  }
  return files;
}

/** @param {Response | undefined} compressed */
export const unzip = (compressed) =>
  new Response(compressed?.body?.pipeThrough(new DecompressionStream("gzip")), { headers: { "Content-Type": "application/wasm" } });
