// The form as a config, and back. A control's name is its option's name; an empty one is left out.

import { choices } from "./api.js";
import { all, byId, game, lang, make, say, swatch, translate } from "./page.js";
import { drawRosters } from "./classroom.js";
import { buildControls } from "./controls.js";
import { clearColours, drawTeams, setTeams, teams } from "./teams.js";

/** @typedef {import("./api.js").Config} Config */

const LANGUAGES = Object.keys(choices.words);

/** Loaded options that have no control here, such as file paths. They are saved again untouched.
 * @type {Config} */
let kept = {};
/** The parts, in order, once the user has chosen. @type {string[] | null} */
let parts = null;
/** @type {string[]} */
let alsoLangs = [];

export const isClassroom = () => all("[name=mode]:checked")[0].value === "classroom";
const controls = () => all("#settings [name]:not([name=mode])");
const wholeKit = () => [...(isClassroom() ? ["teacher"] : []), ...game().parts];
const knownParts = () => [...wholeKit(), ...game().extras];
/** @param {string} code */
const languageName = (code) => new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;

/** What the engine is asked for: only the options that are on show. @returns {Config} */
export function config() {
  /** @type {Config} */
  const options = { version: 1, lang: [...new Set([lang(), ...alsoLangs])] };
  for (const control of controls().filter((each) => !each.closest("[hidden]"))) {
    const lines = control.value.split("\n").filter((line) => line.trim());
    if (control.type === "checkbox") {
      if (control.checked) options[control.name] = true;
    } else if (lines.length) {
      options[control.name] = control.tagName === "TEXTAREA" ? lines : control.value;
    }
  }
  const own = teams();
  if (own && !isClassroom()) options.team = own;
  if (parts) options.parts = parts.filter((part) => knownParts().includes(part));
  return options;
}

export const savedConfig = () => ({ ...config(), ...kept });

/** @param {string} label @param {boolean} checked @param {(checked: boolean) => void} toggle */
function tick(label, checked, toggle) {
  const box = make("input", { type: "checkbox", checked, oninput: () => toggle(box.checked) });
  return make("label", { className: "tick" }, box, label);
}

/** @param {string} id @param {HTMLElement[]} ticks */
function fill(id, ticks) {
  byId(id).replaceChildren(all("legend", byId(id))[0], ...ticks);
}

/** Brings everything that depends on the language, the game or the mode into line with them. */
export function redraw() {
  translate();
  choices.games.forEach(
    (each, index) => (all("#game option")[index].textContent = each.words[lang()]["game-name"]),
  );
  for (const section of all("[data-mode]"))
    section.hidden = (section.dataset.mode === "classroom") !== isClassroom();
  for (const option of choices.games.flatMap((each) => each.options)) {
    all(`[data-option="${option}"]`)[0].hidden = !game().options.includes(option);
  }
  const partTick = (/** @type {string} */ part) =>
    tick(say(`${part}-title`), (parts ?? wholeKit()).includes(part), (checked) => {
      parts = knownParts().filter((each) =>
        each === part ? checked : (parts ?? wholeKit()).includes(each),
      );
    });
  fill("parts", knownParts().map(partTick));
  const langTick = (/** @type {string} */ code) =>
    tick(languageName(code), alsoLangs.includes(code), (checked) => {
      alsoLangs = [...alsoLangs.filter((other) => other !== code), ...(checked ? [code] : [])];
    });
  fill("also-lang", LANGUAGES.filter((code) => code !== lang()).map(langTick));
  const names = Object.keys(kept).join(", ");
  byId("kept").textContent = names && say("screen-kept", { n: names });
  markPalette();
  drawTeams();
  drawRosters();
}

function markPalette() {
  for (const button of all("#palettes button"))
    button.ariaPressed = String(button.value === all("[name=palette]")[0].value);
}

/** @param {unknown} value */
const words = (value) =>
  Array.isArray(value)
    ? value.flatMap((list) => String(list).toLowerCase().split(",")).map((word) => word.trim())
    : null;

/** @param {Config} loaded */
export function load({ team, lang: langs, parts: loadedParts, ...rest }) {
  const [first, ...others] = words(langs) ?? [lang()];
  if (LANGUAGES.includes(first)) byId("lang").value = first;
  [alsoLangs, parts] = [others, words(loadedParts)];
  setTeams(/** @type {import("./api.js").Team[] | undefined} */ (team) ?? null);
  const forClass = controls().some(
    (control) => control.closest("[data-mode=classroom]") && control.name in rest,
  );
  if (forClass || team)
    all(`[name=mode][value=${forClass ? "classroom" : "home"}]`)[0].checked = true;
  for (const control of controls()) {
    const value = rest[control.name] ?? "";
    const text = Array.isArray(value) ? value.join("\n") : String(value);
    delete rest[control.name];
    if (control.type === "checkbox") {
      control.checked = value === true;
    } else if (control instanceof HTMLSelectElement) {
      const option = [...control.options].find((each) =>
        [each.value, each.dataset.means].includes(text.toLowerCase()),
      );
      (option ?? control.appendChild(new Option(text, text))).selected = true;
    } else {
      control.value = text;
    }
  }
  kept = rest;
  redraw();
}

/** @param {() => void} changed */
export function startSettings(changed) {
  buildControls();
  byId("lang").append(...LANGUAGES.map((code) => new Option(languageName(code), code)));
  byId("lang").value =
    navigator.languages.map((tag) => tag.split("-")[0]).find((code) => LANGUAGES.includes(code)) ??
    "en";
  for (const [index, { name }] of choices.games.entries()) {
    byId("game").appendChild(new Option(name, index ? name : "")).dataset.means = name;
  }
  for (const { name, colours } of choices.palettes) {
    const button = make(
      "button",
      { type: "button", value: name },
      make("span", { className: "swatches" }, ...colours.map(swatch)),
      name,
    );
    button.onclick = () => {
      all("[name=palette]")[0].value = name;
      clearColours();
      markPalette();
      changed();
    };
    byId("palettes").append(button);
  }
  byId("reshuffle").onclick = () => {
    all("[name=shuffle]")[0].value = String(1 + Math.floor(Math.random() * 999_999));
    changed();
  };
  for (const control of all("#lang, #game, [name=mode]")) control.addEventListener("input", redraw);
  redraw();
}
