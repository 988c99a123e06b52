// The one project, its history, and what is being looked at. All changes go through here.

import { copy, noPupils } from "./project.js";
import { dropKeptPupils, keep, restore } from "./storage.js";

/** @import { Project } from "./project.js" */

/**
 * @typedef {{kit: number, team: number}} Place
 * @typedef {{kind: "page", index: number} | {kind: "licences", text: string}
 *   | {kind: "crop", seat: number, crop: import("./project.js").Crop}
 *   | {kind: "move", from: Place, member: number} | {kind: "add", to: Place | null}} Dialog
 */

const MOST_STEPS = 100;
/** In milliseconds, so that typing does not write the rosters out at each key. */
const KEEPING_DELAY = 300;

export let project = restore();

/** It is neither undone nor kept. */
export const glance = {
  view: "normal",
  firstPage: 0,
  /** @type {string | null} */
  class: null,
  /** @type {number | null} */
  station: null,
  /** @type {Dialog | null} */
  dialog: null,
  /** @type {{text: string, canUndo: boolean} | null} */
  news: null,
  isAllKept: true,
};

/** @type {Project[]} */
const past = [];
/** @type {Project[]} */
const future = [];
/** @type {string | undefined} */
let typingIn;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let keeping;
let listener = () => {};

/** @param {() => void} onChange */
export function listen(onChange) {
  listener = onChange;
  addEventListener("pagehide", () => keeping && keepNow());
}

/** @param {Partial<typeof glance>} changes */
export function look(changes) {
  Object.assign(glance, changes);
  listener();
}

/** Says what has happened, where there is nothing to undo. @param {string} text */
export const announce = (text) => look({ news: { text, canUndo: false } });

function keepNow() {
  clearTimeout(keeping);
  keeping = undefined;
  const isAllKept = keep(project);
  if (isAllKept !== glance.isAllKept) look({ isAllKept });
}

/** @param {Project} next @param {string} [news] */
function become(next, news) {
  project = next;
  clearTimeout(keeping);
  keeping = setTimeout(keepNow, KEEPING_DELAY);
  look({ news: news ? { text: news, canUndo: true } : null });
}

/** `edit` changes a copy. Changes that follow each other in one `field` are undone together.
 * @param {(draft: Project) => void} edit @param {{field?: string, news?: string}} [how] */
export function change(edit, { field, news } = {}) {
  const draft = copy(project);
  edit(draft);
  const goesOn = field && field === typingIn;
  if (!goesOn) past.push(project);
  if (past.length > MOST_STEPS) past.shift();
  [typingIn, future.length] = [field, 0];
  become(draft, goesOn && glance.news?.canUndo ? glance.news.text : news);
}

/** @param {Project[]} from @param {Project[]} to */
function travel(from, to) {
  const next = from.pop();
  if (!next) return;
  to.push(project);
  [typingIn, glance.dialog] = [undefined, null];
  become(next);
}

export const undo = () => travel(past, future);
export const redo = () => travel(future, past);
export const canUndo = () => past.length > 0;
export const canRedo = () => future.length > 0;

/** From the history too, so it cannot be undone. */
export function forgetPupils() {
  for (const step of [...past, ...future]) step.pupils = noPupils();
  become({ ...project, pupils: noPupils() });
  keepNow();
  dropKeptPupils();
}
