// The service worker. It keeps one release whole in a cache, and serves from it.
"use strict";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @type {Required<Omit<Release, "compiler">> & Release} */
const release = JSON.parse("RELEASE"); // filled in by internal/release/site
const { scope } = worker.registration;

// All of a user's Pages sites share one origin, and so one set of caches.
const ownPrefix = `slide2048 ${scope} `;
const appCache = ownPrefix + release.version;
const compilerFolders = Object.values(release.compiler ?? {});

/** @type {Asset} */
const page = { url: "./" };
const assets = [page, ...release.offline];

/**
 * Fetches an asset, unless the host has moved on to another release.
 * @param {Asset} asset
 */
async function fetchOwn(asset) {
  // "no-cache" asks the host, but does not download again what the page has.
  const fetchWith = (/** @type {RequestCache} */ cache) => fetch(asset.url, { cache, integrity: asset.integrity });
  const response = await fetchWith("no-cache").catch(() => fetchWith("no-store")); // The browser's cache itself can fail.
  // Some hosts add to a page, so it has no fixed hash.
  if (!response.ok || asset === page && !(await response.clone().text()).includes(release.version)) {
    throw new Error(`${asset.url} is not of this release`);
  }
  return response;
}

/**
 * Adds to a cache whatever it lacks, in order.
 * @param {string} cacheName
 * @param {Asset[]} wanted
 */
async function store(cacheName, wanted) {
  const cache = await caches.open(cacheName);
  for (const asset of wanted) {
    if (!await cache.match(asset.url)) await cache.put(asset.url, await fetchOwn(asset));
  }
}

/** The page goes in last, so that it is never served without what it needs. */
const fill = () => store(appCache, [...release.offline, page]);

/**
 * Tells whether a folder of the compiler is stored: whole, or as an older release had it.
 * @param {Folder} folder
 */
async function isWanted(folder) {
  const family = ownPrefix + folder.name.replace(/-[0-9a-f]+$/, "-");
  for (const name of (await caches.keys()).filter((name) => name.startsWith(family))) {
    const stored = await (await caches.open(name)).keys();
    if (stored.length >= (name === ownPrefix + folder.name ? folder.assets.length : 1)) return true;
  }
  return false;
}

/** Whoever has the compiler gets this release's, before the older one goes. */
async function keepCompiler() {
  if (!release.compiler || !await isWanted(release.compiler.clang)) return;
  const { clang, examiner, cpp } = release.compiler;
  const folders = await isWanted(cpp) ? [clang, examiner, cpp] : [clang, examiner];
  for (const folder of folders) await store(ownPrefix + folder.name, folder.assets);
}

/** @type {Promise<boolean> | undefined} */
let refilling;

/** Mends the caches, as after a neighbour has wiped them, and tells whether they are whole. Only then do the old ones go. */
function refill() {
  refilling ??= fill().then(keepCompiler).then(deleteOldCaches).then(() => true, () => false).finally(() => refilling = undefined);
  return refilling;
}

/** A tab holds a lock for each cache that its release needs. */
async function deleteOldCaches() {
  const [names, { held = [] }] = await Promise.all([caches.keys(), navigator.locks.query()]);
  if (worker.registration.installing || worker.registration.waiting) return; // Its caches are not old.
  const current = [appCache, ...compilerFolders.map((folder) => ownPrefix + folder.name), ...held.map((lock) => lock.name)];
  for (const name of names) {
    if (name.startsWith(ownPrefix) && !current.includes(name)) await caches.delete(name);
  }
}

/**
 * Finds the asset for a URL. Queries are ignored, except where the asset has
 * one: that names the release.
 * @param {URL} url
 */
function assetFor(url) {
  return assets.find((asset) => {
    const own = new URL(asset.url, scope);
    const path = url.pathname.replace(/\/index\.html$/, "/");
    return own.origin === url.origin && own.pathname === path && (!own.search || own.search === url.search);
  });
}

/**
 * @param {Request} request
 * @param {string} key
 * @param {string} [cacheName] without it, any cache will do
 */
async function cachedOrFetched(request, key, cacheName) {
  return await caches.match(key, { cacheName, ignoreVary: true }) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(fill().then(keepCompiler).then(() => worker.skipWaiting())));

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

// Every page asks once it has loaded, which is also when the caches get mended and tidied.
worker.addEventListener("message", (event) => {
  event.waitUntil(refill().then((complete) => event.source?.postMessage({ version: release.version, complete })));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const asset = assetFor(new URL(request.url));
  const isNamedByHash = request.url.startsWith(scope) && /^[a-z]+-[0-9a-f]{12}\//.test(request.url.slice(scope.length));
  if (request.method !== "GET") return;
  if (asset) {
    event.respondWith(cachedOrFetched(request, asset.url, appCache));
  } else if (isNamedByHash) { // It is the compiler's, or an older tab's.
    event.respondWith(cachedOrFetched(request, request.url));
  }
});
