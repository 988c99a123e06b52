// The whole project as plain data: both tabs, both games, the rosters and the grouping.

import { choices } from "../engine.js";

/** @import { Game, Kit, Option, Ruling, Value } from "../engine.js" */

/**
 * @typedef {Record<string, Value | undefined>} Options As they were typed.
 * @typedef {{zoom: number, x: number, y: number}} Crop
 * @typedef {{source: string, width: number, height: number, crop: Crop, printed: string,
 *   small: string}} Photo
 * @typedef {{name: string | number, colour?: string, emblem?: string, photo?: Photo}} Team
 *   A name that is a number is the game's own for that seat, and follows the language.
 * @typedef {{options: Options, teams: Team[] | null}} Desk One game in one tab.
 * @typedef {{name: string, data: string, hints: Record<string, string[]>, rows: Ruling[],
 *   isRenamed?: boolean}} Roster
 * @typedef {{files: Roster[], pasted: Roster, options: Options, groupings: Record<string, Kit[]>,
 *   isKept: boolean}} Pupils All that may hold a pupil's name. What is pasted is plain text.
 * @typedef {{tab: string, game: string, printer: Options, desks: Record<string, Desk>,
 *   pupils: Pupils}} Project
 */

export const TABS = ["home", "classroom"];
const OF_THE_FILE = ["format", "print-then-cut", "dpi", "layers"];

/** @param {{tab: string, game: string}} project */
export const deskKey = ({ tab, game }) => `${tab}/${game}`;

/** @returns {Pupils} */
export function noPupils() {
  const pasted = { name: "", data: "", hints: {}, rows: [] };
  return { files: [], pasted, options: {}, groupings: {}, isKept: false };
}

/** @returns {Project} */
export function newProject() {
  const desks = TABS.flatMap((tab) =>
    choices.games.map(({ name }) => [
      deskKey({ tab, game: name }),
      { options: tab === "classroom" ? { split: "stock" } : {}, teams: null },
    ]),
  );
  return {
    tab: TABS[0],
    game: choices.games[0].name,
    printer: { lang: [choices.lang], ...(choices.uses_letter && { paper: "letter" }) },
    desks: Object.fromEntries(desks),
    pupils: noPupils(),
  };
}

/** @param {Project} project */
export const deskOf = (project) => project.desks[deskKey(project)];
/** @param {Project} project */
export const gameOf = ({ game }) =>
  /** @type {Game} */ (choices.games.find(({ name }) => name === game));
/** @param {Project} project */
export const isClassroom = ({ tab }) => tab === "classroom";
/** @param {Project} project */
export const langsOf = ({ printer }) => listOf(printer.lang);
/** @param {Value | undefined} value */
export const listOf = (value) => [value ?? []].flat().map(String);

/** In the order that they are read. @param {Project} project */
export const rostersOf = ({ pupils: { files, pasted } }) =>
  pasted.data.trim() ? [...files, pasted] : files;
/** @param {Project} project */
export const hasRoster = (project) => isClassroom(project) && rostersOf(project).length > 0;
/** The seating, once it has been changed by hand. @param {Project} project */
export const groupingOf = (project) =>
  hasRoster(project) ? project.pupils.groupings[project.game] : undefined;

/** Every part that can be ticked, and those that are ticked to begin with.
 * @param {Project} project */
export function partsOffered(project) {
  const { parts, extras } = gameOf(project);
  const usual = isClassroom(project) ? ["teacher", ...parts] : parts;
  return { usual, every: [...usual, ...extras] };
}

/** @param {Project} project */
export function partsOf(project) {
  const { parts } = deskOf(project).options;
  return parts ? listOf(parts) : partsOffered(project).usual;
}

/** It names something that only the command line can use, so it is kept but not sent.
 * @param {Option} option */
export const isAside = ({ kind, name }) => kind === "path" || ["only", "ui-lang"].includes(name);

/** Where an option is kept. @param {Project} project @param {Option} option */
export function holderOf(project, option) {
  if (isAside(option)) return deskOf(project).options;
  if (option.is_of_printer || OF_THE_FILE.includes(option.name)) return project.printer;
  const isOfPupils = option.section === "pupils" || option.section === "columns";
  return isOfPupils ? project.pupils.options : deskOf(project).options;
}

/** Whether this tab and this game have it. @param {Project} project @param {Option} option */
export const applies = (project, { game, is_of_batch }) =>
  (game ?? project.game) === project.game && (isClassroom(project) || !is_of_batch);

/** Unlike `structuredClone`, it shares the strings, some of which are whole files.
 * @template T @param {T} value @returns {T} */
export function copy(value) {
  if (typeof value !== "object" || value === null) return value;
  const copied = Array.isArray(value)
    ? value.map(copy)
    : Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, copy(inner)]));
  return /** @type {T} */ (copied);
}
