// The scripts in this folder cover for the wasm until it runs, and do what it
// cannot. index.html loads them in order, and they share their names.
// This one has what they all need.
"use strict";

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Release} */
const release = JSON.parse(byId("release").textContent);
const home = new URL("./", location.href);
const storageKey = `slide2048 ${home.pathname}`;

/**
 * sw.js and worker/folders.js name their caches in the same way.
 * @param {string} name of a release or a folder
 */
const cacheName = (name) => `slide2048 ${home} ${name}`;
