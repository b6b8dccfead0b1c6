// English or Korean. In the HTML, `data-say` names an element's text, `data-label` its label, and
// `data-page` the page of the book to which it links.

import { findAll, html } from "./explore/dom.js";
import { MESSAGES } from "./messages.js";
import { load, store } from "./explore/stored.js";

/** @typedef {keyof typeof MESSAGES} Name */

/** A link may choose with `?lang=ko`. Otherwise the last choice holds, or else the browser's. */
const wanted = new URLSearchParams(location.search).get("lang") ?? load("locale");

/** @type {"en" | "ko"} */
export let locale = /^ko\b/.test(wanted ?? navigator.language) ? "ko" : "en";
if (wanted) store("locale", locale);

/**
 * @param {Name} name
 * @param {unknown[]} values For the gaps `{0}`, `{1}` and so on.
 */
export const message = (name, ...values) =>
  MESSAGES[name][locale].replace(/\{(\d)\}/g, (_, index) => `${values[index]}`);

/**
 * An element that holds a message, and follows the locale.
 * @param {string} tag
 * @param {Name} name
 * @param {Record<string, string>} attributes
 */
export const saying = (tag, name, attributes = {}) =>
  html(tag, { "data-say": name, ...attributes }, message(name));

/** Puts every message on the page in the locale. */
export function translate() {
  /** @param {string | undefined} name */
  const named = (name) => message(/** @type {Name} */ (name));
  for (const element of findAll("[data-say]")) element.textContent = named(element.dataset.say);
  for (const element of findAll("[data-label]")) element.ariaLabel = named(element.dataset.label);
  for (const link of findAll("[data-page]")) {
    link.setAttribute("href", new URL(`learn/${named(link.dataset.page)}`, import.meta.url).href);
  }
  // A lesson keeps its own language.
  for (const element of findAll("[data-translated]")) element.lang = locale;
}

export function switchLocale() {
  locale = locale === "ko" ? "en" : "ko";
  store("locale", locale);
  history.replaceState(null, "", location.pathname + location.hash);
  translate();
  dispatchEvent(new Event("translated"));
}
