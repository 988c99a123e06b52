// The project as a file. It is a config that prints what is on show, with the rest under `screen`.

import { saveFile } from "../bytes.js";
import { Refusal, ask, choices, optionNamed } from "../engine.js";
import { orderOf, readingOrder } from "./order.js";
import { blobOf, photoOf } from "./photo.js";
import {
  copy,
  deskOf,
  hasRoster,
  holderOf,
  isClassroom,
  langsOf,
  listOf,
  newProject,
  noPupils,
} from "./project.js";
import { attempt, currentOrder, ownNotice } from "./results.js";
import { asProject } from "./shape.js";
import { change, project } from "./store.js";
import { say } from "./words.js";

/** @import { Config, Order, TeamOption, Upload, Value } from "../engine.js" */
/** @import { Project, Team } from "./project.js" */

export const SETTINGS_FILE = "yutkit.json";
/** A picture of more characters than this would slow every preview. */
const LONGEST_EMBLEM = 100_000;

/** The engine checks a config, and gives it back in its one plain spelling.
 * @param {Blob | string} file @returns {Promise<Config>} */
const checked = (file) => ask("settings", file);

/** @param {Order} order @returns {Config} */
const asConfig = ({ config, rosters }) => (rosters.length > 0 ? { ...config, rosters } : config);

export function saveSettings() {
  return attempt(async () => {
    const file = new Blob([
      JSON.stringify({ ...asConfig(currentOrder("save")), screen: project }, null, 2),
    ]);
    // What would not load is refused now, while the work is still here.
    await checked(file);
    saveFile(SETTINGS_FILE, file);
  });
}

/** @param {TeamOption} team @returns {Promise<Team>} */
async function adoptedTeam({ emblem, ...team }) {
  const isLong = emblem?.startsWith("data:") && emblem.length > LONGEST_EMBLEM;
  const photo = isLong && (await photoOf(blobOf(String(emblem))));
  return photo ? { ...team, photo } : { ...team, emblem };
}

/** @param {Project} into @param {Upload[]} rosters */
function adoptRosters(into, rosters) {
  const files = rosters.map(({ name, data, rows = [] }) => ({ name, data, rows, hints: {} }));
  into.pupils = { ...noPupils(), options: into.pupils.options, files };
}

/** A project with an empty desk for a config that the command line wrote.
 * @param {Config} config @param {Project} around */
function clearedFor(config, around) {
  const into = copy(around);
  const isBatch = choices.options.some(({ name, is_of_batch }) => is_of_batch && name in config);
  into.tab = isBatch || config.rosters ? "classroom" : "home";
  into.game = String(config.game ?? choices.games[0].name).toLowerCase();
  if (!choices.games.some(({ name }) => name === into.game)) into.game = newProject().game;
  Object.assign(deskOf(into), { options: {}, teams: null });
  into.printer = { lang: langsOf(project).slice(0, 1) };
  if (isClassroom(into)) into.pupils.options = {};
  if (config.kits) into.pupils = noPupils();
  return into;
}

/** @param {Project} into @param {string} name @param {unknown} value */
async function adopt(into, name, value) {
  const option = optionNamed(name);
  if (!option || ["game", "screen"].includes(name)) return;
  if (name === "rosters") return Array.isArray(value) && adoptRosters(into, value);
  if (name === "team") {
    const teams = /** @type {TeamOption[] | undefined} */ (value);
    deskOf(into).teams = teams ? await Promise.all(teams.map(adoptedTeam)) : null;
    return;
  }
  const typed = /** @type {Value | undefined} */ (value);
  const words = listOf(typed).flatMap((list) => list.toLowerCase().split(/\s*,\s*/));
  if (name === "lang") {
    const known = words.filter((lang) => Object.hasOwn(choices.words, lang));
    if (known.length > 0) into.printer.lang = known;
  } else if (typed === undefined) delete holderOf(into, option)[name];
  else if (name === "parts") deskOf(into).options.parts = words;
  else holderOf(into, option)[name] = option.kind === "menu" ? words[0] : typed;
}

/** The config that saving a project gives. @param {Project} saved */
async function impliedBy(saved) {
  const reading = hasRoster(saved) && (await ask("reading", JSON.stringify(readingOrder(saved))));
  const order = orderOf(saved, { hasTeams: reading && reading.has_teams, purpose: "save" });
  return checked(JSON.stringify(asConfig(order)));
}

/** @param {Blob} file */
export function loadSettings(file) {
  return attempt(async () => {
    const config = await checked(file.slice(0, choices.most_bytes + 1));
    const saved = asProject(config.screen);
    const isSameGame = saved?.game === (config.game ?? choices.games[0].name);
    const into = saved && isSameGame ? saved : clearedFor(config, saved ?? project);
    // The file may have been edited since, or saved again by the command line.
    const implied = into === saved ? await impliedBy(saved) : {};
    for (const name of new Set([...Object.keys(config), ...Object.keys(implied)])) {
      if (JSON.stringify(config[name]) !== JSON.stringify(implied[name]))
        await adopt(into, name, config[name]);
    }
    // Whether names are kept is asked on each computer.
    into.pupils.isKept = project.pupils.isKept;
    const loaded = asProject(JSON.parse(JSON.stringify(into)));
    if (loaded)
      change((draft) => void Object.assign(draft, loaded), { news: say("screen-loaded") });
    else throw new Refusal([ownNotice("screen-not-loaded")]);
  });
}
