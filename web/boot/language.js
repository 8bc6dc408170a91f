// Puts the first paint, and all that the scripts say, into the student's language.
"use strict";

const languageKey = `${storageKey} language`;

/** @type {Record<string, Record<string, string>>} */
const sentences = JSON.parse(byId("words").textContent);

let language = firstLanguage();

/**
 * Returns a sentence of internal/text/words.
 * @param {string} kind what follows "boot."
 */
const say = (kind) => sentences[language][kind];

/** Returns the language that was chosen here, or else the browser's first that the page has. */
function firstLanguage() {
  const wishes = Array.from(navigator.languages);
  try {
    wishes.unshift(localStorage.getItem(languageKey) || "");
  } catch (_) {
    // The app will say that storage is blocked.
  }
  /** @param {string} tag */
  const family = (tag) => tag.split("-")[0];
  const tags = Object.keys(sentences);
  return wishes.map((wish) => tags.find((tag) => tag === wish) || tags.find((tag) => family(tag) === family(wish))).find(Boolean) || "en";
}

function describeDocument() {
  /** @param {string} selector */
  const find = (selector) => /** @type {Element} */ (document.querySelector(selector));
  document.documentElement.lang = language;
  document.title = say("title");
  find("meta[name=description]").setAttribute("content", say("description"));
  find("link[rel=manifest]").setAttribute("href", language === "en" ? "manifest.json" : `manifest.${language}.json`);
  byId("shell").setAttribute("aria-label", say("shell"));
}

function watchLanguage() {
  document.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLSelectElement && target.id === "language")) return;
    language = target.value;
    try {
      localStorage.setItem(languageKey, language);
    } catch (_) {
      // It holds for this visit.
    }
    describeDocument();
    askOfflineState();
    record({ kind: "language", target: language });
  });
}

for (const template of document.querySelectorAll("template")) {
  if (template.lang === language) byId("page").replaceWith(template.content);
}
describeDocument();
