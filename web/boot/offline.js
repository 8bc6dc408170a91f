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

async function goOffline() {
  if (!release.version) throw new Error("the site is not assembled");
  const workers = navigator.serviceWorker;
  workers.addEventListener("message", ({ data }) => {
    if (!data?.version) return; // It is from some other site's worker.
    showOffline(data.complete);
    if (isReady()) offerUpdate(data.complete ? data.version : release.version);
  });
  // Registering again would queue behind the browser's own check for updates.
  const known = await workers.getRegistration();
  const registration = known?.scope === home.href && known.active ? known : await workers.register("sw.js");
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
