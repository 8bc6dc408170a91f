// The bar at the foot of the window.
"use strict";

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
