// Wording, elements and notices. Users' text only ever enters the page as text nodes.

import { choices } from "./api.js";

/** @typedef {import("./api.js").Notice} Notice */

/**
 * @template {HTMLElement} [T=HTMLInputElement]
 * @param {string} id
 * @returns {T}
 */
export function byId(id) {
  return /** @type {T} */ (document.getElementById(id));
}

/** @param {string} selector @param {ParentNode} [within] */
export function all(selector, within = document) {
  return /** @type {HTMLInputElement[]} */ ([...within.querySelectorAll(selector)]);
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, unknown>} [properties]
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[K]}
 */
export function make(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/** @param {string} colour */
export function swatch(colour) {
  const dot = make("span", { className: "swatch" });
  dot.style.background = colour;
  return dot;
}

export const lang = () => byId("lang").value;
export const game = () =>
  choices.games.find(({ name }) => name === byId("game").value) ?? choices.games[0];

/** @param {string} key @param {Record<string, string | number>} [values] */
export function say(key, values = {}) {
  const phrase = game().words[lang()][key] ?? choices.words[lang()][key] ?? key;
  return phrase.replace(/\{(\w+)\}/g, (_, blank) => String(values[blank]));
}

export function translate() {
  document.documentElement.lang = lang();
  for (const element of all("[data-say]")) element.textContent = say(String(element.dataset.say));
}

/** @param {Blob} content @param {string} name */
export function saveFile(content, name) {
  const link = make("a", { href: URL.createObjectURL(content), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Shows each notice beside its field, in place of those shown before.
 * @param {Notice[]} notices @param {"error" | "warning"} kind */
export function showNotices(notices, kind) {
  for (const old of all(".notice:not([id='clash'])")) old.remove();
  for (const control of all("[aria-invalid]")) {
    control.removeAttribute("aria-invalid");
    control.removeAttribute("aria-describedby");
  }
  notices.forEach(({ message, hint, field }, index) => {
    const place = all("[data-option]").find(
      (each) => each.dataset.option === field && !each.closest("[hidden]"),
    );
    const words = [make("p", {}, message), make("p", { className: "quiet" }, hint)];
    const notice = make("div", { id: `notice-${index}`, className: `notice ${kind}` }, ...words);
    (place?.closest("li") ?? place ?? byId("notices")).append(notice);
    if (!place || kind === "warning") return;
    notice.role = "alert";
    place.closest("details")?.setAttribute("open", "");
    const control = place.matches("input, select")
      ? place
      : place.querySelector(":scope > :is(input, select, textarea)");
    control?.setAttribute("aria-invalid", "true");
    control?.setAttribute("aria-describedby", notice.id);
  });
}
