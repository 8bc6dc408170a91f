// Shows the view that the address names, until the app does. app/address.go has the same rule.
"use strict";

function viewInAddress() {
  const [first, rest] = location.hash.slice(1).split("/");
  if (!/^v\d/.test(first)) return first === "program" || first === "class" ? first : "board";
  if (rest === "board" || rest === "program") return rest;
  return first.startsWith("v2.") ? "program" : "board";
}

function showViewEarly() {
  if (isReady()) return;
  const view = viewInAddress();
  byId("page").dataset.shows = view;
  for (const pane of document.querySelectorAll("[data-view]")) pane.toggleAttribute("hidden", pane.getAttribute("data-view") !== view);
  for (const link of document.querySelectorAll("nav a")) link.ariaCurrent = link.getAttribute("data-to") === view ? "page" : null;
}
