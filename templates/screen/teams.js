// The rows of teams. They are rebuilt only by a click or a choice, never while someone types in
// them.

import { choices, dataUri } from "./api.js";
import { all, byId, game, lang, make, say, swatch } from "./page.js";

/** @typedef {import("./api.js").Team} Team */

/** The teams, once the user has changed any. Until then the game's defaults are shown.
 * @type {Team[] | null} */
let own = null;
/** @type {() => void} */
let changed = () => {};

/** @returns {Team[]} */
function shown() {
  return (
    own ?? Array.from({ length: game().seats }, (_, seat) => ({ name: say(`team-${seat + 1}`) }))
  );
}

function edit() {
  own = shown();
  return own;
}

export const teams = () => own;

/** @param {Team[] | null} loaded */
export function setTeams(loaded) {
  own = loaded;
}

/** Leaves the colours to the palette. */
export function clearColours() {
  for (const team of own ?? []) delete team.colour;
}

/** @param {Team} team @param {number} seat */
function emblemPicker(team, seat) {
  const options = choices.emblems.map(({ name, labels }) => new Option(labels[lang()], name));
  if (team.emblem && !choices.emblems.some(({ name }) => name === team.emblem)) {
    options.unshift(
      new Option(
        team.emblem.startsWith("data:") ? say("screen-emblem-picture") : team.emblem,
        team.emblem,
      ),
    );
  }
  const picker = make("select", {}, new Option(say("screen-emblem-auto"), ""), ...options);
  picker.value = team.emblem ?? "";
  picker.oninput = () => (edit()[seat].emblem = picker.value || undefined);
  return picker;
}

/** @param {Team} team @param {number} seat */
function row(team, seat) {
  const label = (/** @type {string} */ key) => say(`screen-team-${key}`, { n: seat + 1 });
  const colour = make("input", {
    type: "color",
    oninput: () => (edit()[seat].colour = colour.value),
  });
  const name = make("input", {
    type: "text",
    value: team.name,
    placeholder: say("screen-team-blank"),
  });
  name.oninput = () => (edit()[seat].name = name.value);
  const controls = { colour, name, emblem: emblemPicker(team, seat) };
  for (const [key, control] of Object.entries(controls)) {
    control.ariaLabel = label(key);
    control.dataset.option = `team.${seat}.${key}`;
  }
  const file = make("input", {
    type: "file",
    accept: "image/png,image/jpeg,image/webp",
    className: "unseen",
    ariaLabel: label("upload"),
  });
  file.onchange = async () => {
    if (!file.files?.length) return;
    edit()[seat].emblem = await dataUri(file.files[0]);
    rebuild(`team.${seat}.emblem`);
  };
  const remove = make(
    "button",
    { type: "button", ariaLabel: label("remove"), disabled: shown().length <= 2 },
    "×",
  );
  remove.onclick = () => {
    edit().splice(seat, 1);
    rebuild(`team.${Math.max(seat - 1, 0)}.name`);
  };
  const upload = make("label", { className: "button", title: label("upload") }, "↑", file);
  return make("li", {}, ...Object.values(controls), upload, remove);
}

export function drawTeams() {
  byId("teams").replaceChildren(...shown().map(row));
  byId("add-team").hidden = shown().length >= game().seats;
}

/** @param {string} focused The field that the keyboard goes on from. */
function rebuild(focused) {
  drawTeams();
  all(`[data-option="${focused}"]`)[0].focus();
  changed();
}

/** Shows the colours that the engine used, and offers its repair if they clash.
 * @param {import("./api.js").Preview} preview */
export function showColours({ kits, clash }) {
  const seated = kits[0].teams;
  all("#teams [type=color]").forEach((picker, seat) => {
    if (seated[seat] && picker.value !== seated[seat].colour) picker.value = seated[seat].colour;
  });
  byId("clash").hidden = !clash;
  if (!clash) return;
  const [a, b] = clash.closest.map(
    (seat) => seated[seat].name || say("team-numbered", { n: seat + 1 }),
  );
  all("#clash p")[0].textContent = say("screen-clash", { a, b });
  all("#repair .swatches")[0].replaceChildren(...clash.suggestion.map(swatch));
  byId("repair").onclick = () => {
    own = clash.suggestion.map((colour, seat) => ({
      ...(shown()[seat] ?? { name: seated[seat].name }),
      colour,
    }));
    rebuild("team.0.colour");
  };
}

/** @param {() => void} onChange */
export function startTeams(onChange) {
  changed = onChange;
  byId("add-team").onclick = () => {
    const names = Array.from({ length: game().seats }, (_, seat) => say(`team-${seat + 1}`));
    const count = edit().push({
      name: names.find((name) => !shown().some((team) => team.name === name)) ?? "",
    });
    rebuild(`team.${count - 1}.name`);
  };
}
