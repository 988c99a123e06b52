// A control for each option, built from what the engine declares.

import { choices } from "./api.js";
import { all, make } from "./page.js";

/** @typedef {import("./api.js").Control} Control */

/** Text that follows the page's language.
 * @template {HTMLElement} T @param {T} element @param {string} key */
function worded(element, key) {
  element.dataset.say = key;
  return element;
}

/** The default is the empty choice, so that it stays out of the config. @param {Control} control */
function menu({ name, offers, default: usual }) {
  const choice = (/** @type {string} */ word) => {
    const option = new Option(word, word === usual ? "" : word, word === usual, word === usual);
    option.dataset.means = word;
    const key = `option-${name}-${word || "none"}`;
    return key in choices.words.en ? worded(option, key) : option;
  };
  return make("select", {}, ...(usual ? offers : ["", ...offers]).map(choice));
}

/** @param {Control} control */
function input(control) {
  if (control.kind === "menu") return menu(control);
  if (control.kind === "lines") return make("textarea", { rows: 2 });
  if (control.kind === "tick") return make("input", { type: "checkbox" });
  const inputMode = control.kind === "number" ? "decimal" : "text";
  return make("input", { type: "text", inputMode, placeholder: control.default });
}

/** @param {Control} control */
function field(control) {
  const { name, kind } = control;
  const [box, key] = [Object.assign(input(control), { id: name, name }), `option-${name}`];
  const content =
    kind === "tick"
      ? [make("label", { className: "tick" }, box, worded(make("span"), key))]
      : [worded(make("label", { htmlFor: name }), key), box];
  const className = ["line", "lines"].includes(kind) ? "field wide" : "field";
  const whole = make("div", { className }, ...content);
  whole.dataset.option = name;
  return whole;
}

export function buildControls() {
  for (const section of all("[data-section]")) {
    const own = choices.controls.filter((control) => control.section === section.dataset.section);
    section.append(...own.map(field));
  }
}
