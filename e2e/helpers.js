// Added to every page under test. It finds controls as a user does: by name.

/** Returns the one control with this accessible name, or null. */
window.named = (name) => {
  const nameOf = (e) => e.ariaLabel ?? (e.matches("button, a") ? e.textContent : e.labels?.[0]?.textContent);
  const found = [...document.querySelectorAll("button, a, input, textarea, [aria-label]")].filter((e) => nameOf(e) === name);
  if (found.length > 1) throw new Error(`${found.length} elements are named ${name}`);
  return found[0] ?? null;
};

window.alerts = () => [...document.querySelectorAll("[role=alert]")].map((e) => e.textContent).join("\n");

window.selection = () => {
  const { value, selectionStart, selectionEnd } = document.activeElement;
  return value?.slice(selectionStart, selectionEnd);
};

/** Returns the values of a grid of cells, row by row. */
window.tiles = (selector) => [...document.querySelectorAll(selector)].map((e) => e.value ?? e.dataset.tile).join(" ");
