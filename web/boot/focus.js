// Where the keyboard is, and what is selected there.
"use strict";

/** Entering a number field selects it, so that typing replaces it. */
function selectNumbersOnEntry() {
  /** @param {Event} event */
  const enter = ({ target }) => {
    if (!(isField(target) && target instanceof HTMLInputElement)) return;
    target.select();
    record({ kind: "leave", target: target.id });
  };
  document.addEventListener("focusin", enter);
  document.addEventListener("click", enter);
  document.addEventListener("mouseup", (event) => {
    if (isField(event.target) && event.target instanceof HTMLInputElement) event.preventDefault(); // Or WebKit would place a caret.
  });
  document.addEventListener("focusout", ({ target }) => {
    if (isField(target)) record({ kind: "leave", target: target.id });
  });
}

/** Entering the untouched sample selects it, so that a first paste replaces it. A second click places the caret. */
function selectSampleOnEntry() {
  /** @type {Field | undefined} */
  let entered;
  document.addEventListener("focusin", ({ target }) => {
    entered = isField(target) && target.dataset.untouched === "yes" ? target : undefined;
    entered?.select();
  });
  document.addEventListener("click", ({ target }) => {
    if (entered && entered === target && entered.dataset.untouched === "yes" && entered.selectionStart === entered.selectionEnd) {
      entered.select();
    }
    entered = undefined;
  });
}

/** The arrow keys move among the cells of the grid. */
function watchArrows() {
  /** @type {Record<string, [rows: number, columns: number]>} */
  const moves = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
  /** @param {number} index */
  const within = (index) => Math.max(0, Math.min(index, 3));
  document.addEventListener("keydown", (event) => {
    const cells = [...document.querySelectorAll("input.cell")];
    const [from, move] = [cells.findIndex((cell) => cell === event.target), moves[event.key]];
    if (from < 0 || !move || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    const next = /** @type {HTMLInputElement} */ (cells[4 * within(Math.floor(from / 4) + move[0]) + within(from % 4 + move[1])]);
    next.focus();
    next.select();
  });
}

/** When what has the focus goes, the nearest thing around it gets it. Otherwise the keyboard would start again from the top. */
function keepFocusOffTheBody() {
  /** @type {HTMLElement[]} what has the focus, and then all that is around it */
  let path = [];
  /** @param {HTMLElement} element */
  const isGone = (element) => !element.isConnected || element.closest("[hidden]") !== null;
  document.addEventListener("focusin", (event) => path = event.composedPath().filter((node) => node instanceof HTMLElement));
  new MutationObserver(() => {
    const hasMovedOn = document.activeElement !== document.body && document.activeElement !== path[0];
    if (!isReady() || !path.length || !isGone(path[0]) || hasMovedOn) return;
    const around = path.find((element) => !isGone(element) && element.offsetHeight > 0 && element !== document.body);
    if (around && !around.hasAttribute("tabindex")) around.tabIndex = -1;
    around?.focus({ preventScroll: true });
  }).observe(document.body, { childList: true, subtree: true, attributeFilter: ["hidden"] });
}

function watchFocus() {
  selectNumbersOnEntry();
  selectSampleOnEntry();
  watchArrows();
  keepFocusOffTheBody();
}
