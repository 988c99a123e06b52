// What the engine is asked for: the part of the project that is on show.

import { base64Of } from "../bytes.js";
import { choices } from "../engine.js";
import { whyIdle } from "./idle.js";
import {
  applies,
  deskOf,
  groupingOf,
  hasRoster,
  holderOf,
  isAside,
  listOf,
  rostersOf,
} from "./project.js";
import { sayFor } from "./words.js";

/** @import { Config, Option, Order, TeamOption, Upload } from "../engine.js" */
/** @import { Project, Roster, Team } from "./project.js" */

/** @param {Project} project @param {Team} team */
export const nameOf = (project, { name }) =>
  typeof name === "number" ? sayFor(project, `team-${name + 1}`) : name;

/** @param {Project} project @param {Roster} roster */
export const rosterName = (project, roster) => roster.name || sayFor(project, "screen-pasted");

/** @param {Project} project @returns {Upload[]} */
function uploads(project) {
  return rostersOf(project).map((roster) => ({
    name: rosterName(project, roster),
    data: roster === project.pupils.pasted ? base64Of(roster.data) : roster.data,
    rows: roster.rows,
  }));
}

/** @param {Project} project @param {Option} option */
function valueOf(project, option) {
  const value = holderOf(project, option)[option.name];
  if (option.kind !== "lines") return String(value ?? "").trim() ? value : undefined;
  const hints = rostersOf(project).flatMap((roster) =>
    listOf(roster.hints[option.name]).map((hint) => `${rosterName(project, roster)}=${hint}`),
  );
  const lines = [...listOf(value), ...hints].filter((line) => line.trim());
  return lines.length > 0 ? lines : undefined;
}

/** @param {Project} project @param {(option: Option) => unknown} isWanted @returns {Config} */
function configOf(project, isWanted) {
  const options = choices.options.filter((option) => applies(project, option) && isWanted(option));
  const entries = options.map((option) => [option.name, valueOf(project, option)]);
  return { version: 1, ...Object.fromEntries(entries.filter(([, value]) => value !== undefined)) };
}

/** The rosters as they were given, to see how they are read.
 * @param {Project} project @returns {Order} */
export const readingOrder = (project) => ({
  config: configOf(project, ({ section }) => section === "columns"),
  rosters: uploads(project),
});

/** @param {Project} project
 * @param {{hasTeams: boolean, purpose: "preview" | "download" | "save"}} how @returns {Order} */
export function orderOf(project, { hasTeams, purpose }) {
  const kits = groupingOf(project);
  const readsFiles = hasRoster(project) && !kits;
  const config = configOf(project, (option) => {
    if (isAside(option)) return purpose === "save";
    return (option.section !== "columns" || readsFiles) && !whyIdle(project, option, hasTeams);
  });
  /** @param {Team} team @returns {TeamOption} */
  const asOption = (team) => ({
    name: nameOf(project, team),
    colour: team.colour,
    emblem: team.photo?.[purpose === "preview" ? "small" : "printed"] ?? team.emblem,
  });
  if (project.game !== choices.games[0].name) config.game = project.game;
  const { teams } = deskOf(project);
  if (teams) config.team = teams.map(asOption);
  // A report is a roster that says exactly who sits where.
  const report = kits && { name: "groups.json", data: base64Of(JSON.stringify({ kits })) };
  return { config, rosters: report ? [report] : readsFiles ? uploads(project) : [] };
}

/** Whether flags and file names are too little to say it. @param {Project} project */
export function needsSettingsFile(project) {
  const hasPicture = deskOf(project).teams?.some(
    ({ photo, emblem }) => photo || emblem?.startsWith("data:"),
  );
  const isOnlyHere = (/** @type {Roster} */ { name, rows, isRenamed }) =>
    !name || isRenamed || rows.length > 0;
  return Boolean(
    hasPicture ||
    groupingOf(project) ||
    (hasRoster(project) && rostersOf(project).some(isOnlyHere)),
  );
}
