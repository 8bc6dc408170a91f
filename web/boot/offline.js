// Working offline, and updates.
"use strict";

/** @param {boolean} works */
function showOffline(works) {
  byId("offline").textContent = works ? say("offline") : say("online-only");
}

/** Has the state said again. */
let askOfflineState = () => showOffline(false);

let dismissedUpdate = "";

/** @param {string} version of the release that a reload would bring */
function offerUpdate(version) {
  if (version === release.version || version === dismissedUpdate) return hideBar();
  showBar("status", say("update"), reloadButton(), button(say("later"), () => offerUpdate(dismissedUpdate = version)));
}

/** Keeps a newer release from deleting this one's files while the tab is open. */
function holdCaches() {
  const names = [release.version ?? "", ...Object.values(release.compiler ?? {}).map(({ name }) => name)];
  for (const name of names) {
    navigator.locks.request(cacheName(name), { mode: "shared" }, () => new Promise(() => {}))
      .catch(() => {}); // Blocked storage has no locks.
  }
}

/** Returns the service worker's registration, once it has stored a release. */
async function install() {
  // Registering again would queue behind the browser's own check for updates.
  const known = await navigator.serviceWorker.getRegistration();
  if (known?.scope === home.href && known.active) return known;
  const registration = await navigator.serviceWorker.register("sw.js");
  const worker = registration.installing;
  while (worker?.state === "installing") await new Promise((done) => worker.addEventListener("statechange", done, { once: true }));
  if (worker?.state === "redundant") throw new Error("the release could not be stored");
  return registration;
}

/** @param {ServiceWorkerRegistration} registration */
function watchWorker(registration) {
  navigator.serviceWorker.addEventListener("message", ({ data }) => {
    if (!data?.version) return; // It is from some other site's worker.
    showOffline(data.complete);
    if (isReady()) offerUpdate(data.complete ? data.version : release.version);
  });
  const successor = () => [registration.installing, registration.waiting].find((w) => w && w.state !== "redundant");
  askOfflineState = () => {
    if (successor()) return; // A message would keep the old worker busy, and the new one waiting.
    if (registration.active) registration.active.postMessage("state");
    else showOffline(false);
  };
  const watchSuccessor = () => successor()?.addEventListener("statechange", askOfflineState);
  const refresh = () => {
    if (document.hidden) return;
    askOfflineState();
    registration.update().catch(() => {}); // Offline, there is nothing to learn.
  };
  registration.addEventListener("updatefound", watchSuccessor);
  document.addEventListener("visibilitychange", refresh);
  addEventListener("online", refresh);
  watchSuccessor();
  refresh();
}

function prepareOffline() {
  if (!release.version || !navigator.serviceWorker) return showOffline(false);
  holdCaches();
  // No service worker may answer for the address without its last slash, but the browser can remember the host's redirect.
  if (home.pathname !== "/") fetch(home.href.slice(0, -1), { redirect: "manual" }).catch(() => {});
  downloads.patiently(install).then(watchWorker, () => {
    showOffline(false);
    addEventListener("online", prepareOffline, { once: true });
  });
}
