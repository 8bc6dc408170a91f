// The scripts in this folder cover for the wasm until it runs, and do what it
// cannot. index.html loads them in order, and they share their names.
// This one has what they all need, and the bar at the foot of the window.
"use strict";

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Release} */
const release = JSON.parse(byId("release").textContent);
const home = new URL("./", location.href);
const storageKey = `slide2048 ${home.pathname}`;

/**
 * @param {"status" | "alert"} role
 * @param {...(string | Node)} content
 */
function showBar(role, ...content) {
  const bar = Object.assign(document.createElement("p"), { className: "bar" });
  bar.setAttribute("role", role);
  bar.append(...content);
  hideBar();
  byId("shell").append(bar);
}

const hideBar = () => byId("shell").textContent = "";

/**
 * @param {string} textContent
 * @param {() => void} onclick
 */
const button = (textContent, onclick) => Object.assign(document.createElement("button"), { textContent, onclick });

const reloadButton = () => button(say("reload"), () => location.reload());
