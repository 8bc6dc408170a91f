// Loads the wasm, and covers for it until it runs or if it stops.
(() => {
  "use strict";

  /** @param {string} id */
  const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

  /** @type {Release} */
  const release = JSON.parse(byId("release").textContent);
  const home = new URL("./", location.href);

  // The bar at the foot of the window.

  /**
   * @param {"status" | "alert"} role
   * @param {...(string | Node)} content
   */
  function showBar(role, ...content) {
    const bar = Object.assign(document.createElement("p"), { className: "bar" });
    bar.setAttribute("role", role);
    bar.append(...content);
    byId("shell").replaceChildren(bar);
  }

  /**
   * @param {string} textContent
   * @param {() => void} onclick
   */
  const button = (textContent, onclick) => Object.assign(document.createElement("button"), { textContent, onclick });

  const reloadButton = () => button("Reload", () => location.reload());

  // What go-app cannot start without.

  function repairFragment() {
    const repaired = location.hash.replace(/%(?![0-9a-f]{2})/gi, "%25");
    if (repaired !== location.hash) history.replaceState(null, "", repaired);
  }

  /** Returns whether storage is blocked. If so, a stand-in takes its place. */
  function guardStorage() {
    try {
      localStorage.getItem("");
      return false;
    } catch {
      const refuse = () => {
        throw new Error("storage is blocked");
      };
      Object.defineProperty(window, "localStorage", { value: { length: 0, getItem: () => null, setItem: refuse } });
      return true;
    }
  }

  /** @param {string} name */
  function goappGetenv(name) {
    return name === "GOAPP_ROOT_PREFIX" ? decodeURIComponent(home.pathname.slice(0, -1)) : "";
  }

  // What the student does before the wasm runs.

  const early = new AbortController();
  /** @type {Set<string>} */
  const edited = new Set();
  let slidePressed = false;
  let restoreFocus = () => {};

  function watchEarlyInput() {
    const options = { signal: early.signal };
    /** @param {Event} event */
    const pressSlide = (event) => {
      event.preventDefault();
      slidePressed = true;
      document.documentElement.classList.add("slide-pressed");
    };
    document.addEventListener("submit", pressSlide, options);
    document.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) pressSlide(event);
    }, options);
    document.addEventListener("focusin", ({ target }) => {
      if (target instanceof HTMLInputElement) target.select();
    }, options);
    document.addEventListener("input", (event) => {
      const { id } = /** @type {Element} */ (event.target);
      edited.delete(id);
      edited.add(id);
    }, options);
    // On a slow line, the fields can be typed in before this script arrives.
    for (const field of /** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll("input, textarea"))) {
      if (field.value !== field.defaultValue) edited.add(field.id);
    }
  }

  /** Makes pasted cases replace the opening sample, which nobody typed. */
  function replaceSampleOnPaste() {
    const sample = /** @type {HTMLTextAreaElement} */ (byId("text")).defaultValue;
    document.addEventListener("paste", ({ target, clipboardData }) => {
      const isCase = /(?:\p{Nd}+\P{Nd}+){8}/u.test(clipboardData?.getData("text").slice(0, 1e5) ?? "");
      if (isCase && target instanceof HTMLTextAreaElement && target.id === "text" && target.value === sample) target.select();
    });
  }

  function handOver() {
    const controls = () => /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll("#page :is(input, textarea, button)")]);
    const focused = /** @type {HTMLInputElement} */ (document.activeElement);
    const { id, selectionStart, selectionEnd, scrollTop } = focused;
    const index = controls().indexOf(focused);
    early.abort();
    restoreFocus = () => {
      const twin = id ? controls().find((control) => control.id === id) : controls()[index];
      twin?.focus({ preventScroll: true });
      if (twin && typeof selectionStart === "number") {
        twin.setSelectionRange(selectionStart, selectionEnd);
        twin.scrollTop = scrollTop;
      }
    };
    return [...edited];
  }

  function resume() {
    document.documentElement.className = "ready";
    byId("shell").replaceChildren();
    restoreFocus();
    goOffline().catch(() => showOffline("Needs a connection"));
    return slidePressed;
  }

  // Loading.

  class Mismatch extends Error {}

  /** @param {RequestCache} cache */
  async function download(cache) {
    const { url, size, integrity } = release.wasm;
    const meter = Object.assign(document.createElement("progress"), { ariaLabel: "Loading", max: size ?? 1 });
    showBar("status", meter, "Loading. You can type already.");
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
        showBar("alert", "The app could not be loaded. Check your connection.", button("Try again", () => load("reload")));
      } else if (cache !== "reload") {
        load("reload");
      } else {
        showBar("alert", "The app does not match this page; the site may just have been updated. Copy anything you typed, then reload.", reloadButton());
      }
      return;
    }
    const stopped = () => {
      document.documentElement.className = "";
      showBar("alert", "The app has stopped because of a bug. Reload to go on with your saved work.", reloadButton());
    };
    go.run(instance).then(stopped, stopped);
  }

  // Working offline, and updates.

  /** @param {string} message */
  function showOffline(message) {
    byId("offline").textContent = message;
  }

  async function goOffline() {
    if (!release.version) throw new Error("the site is not assembled");
    const workers = navigator.serviceWorker;
    workers.addEventListener("message", ({ data }) => {
      if (!data?.version) return; // It is from some other site's worker.
      showOffline(data.complete ? "Ready offline" : "Needs a connection");
      if (data.complete && data.version !== release.version) {
        showBar("status", "Update ready.", reloadButton());
      } else if (document.documentElement.className === "ready") {
        byId("shell").replaceChildren();
      }
    });
    // Registering again would queue behind the browser's own check for updates.
    const known = await workers.getRegistration();
    const registration = known?.scope === home.href && known.active ? known : await workers.register("sw.js");
    const successor = () => [registration.installing, registration.waiting].find((w) => w && w.state !== "redundant");
    const askState = () => {
      if (successor()) return; // A message would keep the old worker busy, and the new one waiting.
      if (registration.active) registration.active.postMessage("state");
      else showOffline("Needs a connection");
    };
    const watchSuccessor = () => successor()?.addEventListener("statechange", askState);
    const refresh = () => {
      if (document.hidden) return;
      askState();
      registration.update().catch(() => {}); // Offline, there is nothing to learn.
    };
    registration.addEventListener("updatefound", watchSuccessor);
    document.addEventListener("visibilitychange", refresh);
    addEventListener("online", refresh);
    watchSuccessor();
    refresh();
  }

  // The C compiler. sw.js names its cache in the same way.

  const { clang } = release;
  const compilerCache = `slide2048 ${home} ${clang?.name}`;

  /** @type {Shell} */
  const shell = {
    storageKey: `slide2048 ${home.pathname}`,
    storageBlocked: guardStorage(),
    handOver,
    resume,
    clang,
    compilerCache,
    compilerSize: clang?.assets.reduce((sum, asset) => sum + (asset.size ?? 0), 0) ?? 0,
    hasCompiler: async () =>
      await caches.has(compilerCache) && (await (await caches.open(compilerCache)).keys()).length === clang?.assets.length,
    removeCompiler: async () => caches.delete(compilerCache),
    newWorker: (listener) =>
      Object.assign(new Worker(release.worker ?? "", { type: "module" }), { onmessage: listener, onerror: listener }),
  };

  Object.assign(window, { slide2048: shell, goappGetenv });
  repairFragment();
  addEventListener("popstate", repairFragment);
  watchEarlyInput();
  replaceSampleOnPaste();
  if (typeof WebAssembly === "object") {
    load("default");
  } else {
    showBar("alert", "This page needs WebAssembly, which this browser lacks or has turned off.");
  }
})();
