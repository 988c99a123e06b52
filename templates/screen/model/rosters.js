// Adding rosters, and saying how they are to be read.

import { base64In, dataUri } from "../bytes.js";
import { choices } from "../engine.js";
import { rostersOf } from "./project.js";
import { complain, ownNotice } from "./results.js";
import { change, project } from "./store.js";
import { say } from "./words.js";

/** @import { Column, Ruling } from "../engine.js" */
/** @import { Project, Roster } from "./project.js" */

/** The option that gives a column each role. @type {Record<string, string>} */
export const ROLES = {
  name: "name-column",
  team: "team-column",
  class: "class-column",
  mix: "mix",
};

/** A seating made by hand no longer matches rosters that change.
 * @param {(draft: Project) => void} edit @param {{field?: string, news?: string}} [how] */
export function changeRosters(edit, { field, news } = {}) {
  const wasByHand = Object.keys(project.pupils.groupings).length > 0;
  const editAndReseat = (/** @type {Project} */ draft) => {
    edit(draft);
    draft.pupils.groupings = {};
  };
  const said = [news, wasByHand && say("screen-reseated")].filter(Boolean).join(" ");
  change(editAndReseat, { field, news: said });
}

/** @param {string} name @param {Roster[]} others */
function freeName(name, others) {
  const isTaken = (/** @type {string} */ wanted) =>
    others.some((other) => other.name.toLowerCase() === wanted.toLowerCase());
  let free = name;
  for (let number = 2; isTaken(free); number++) free = name.replace(/(\.\w+)?$/, ` (${number})$1`);
  return free;
}

/** @param {File[]} files */
export async function addRosters(files) {
  const fitting = files.filter(({ size }) => size <= choices.most_bytes);
  const contents = await Promise.all(fitting.map(dataUri));
  const rosters = [...project.pupils.files];
  const news = fitting.flatMap(({ name }, index) => {
    const [free, data] = [freeName(name, rosters), base64In(contents[index])];
    rosters.push({ name: free, data, hints: {}, rows: [], isRenamed: free !== name });
    return free === name ? [] : [say("screen-same-name", { name, free })];
  });
  const edit = (/** @type {Project} */ draft) =>
    void ([draft.tab, draft.pupils.files] = ["classroom", rosters]);
  if (fitting.length > 0) changeRosters(edit, { news: news.join(" ") });
  const limit = choices.most_bytes / 1e6;
  const refused = files.filter((file) => !fitting.includes(file));
  if (refused.length > 0)
    complain(refused.map(({ name }) => ownNotice("screen-too-large", { name, limit })));
}

/** An empty list leaves it to the engine.
 * @param {number} file @param {string} option @param {string[]} values */
export function hint(file, option, values) {
  changeRosters((draft) => void (rostersOf(draft)[file].hints[option] = values));
}

/** @param {number} file @param {Column} column
 * @param {string} role A key of `ROLES`, "unused", or empty to leave it to the engine. */
export function giveRole(file, column, role) {
  changeRosters((draft) => {
    const { hints } = rostersOf(draft)[file];
    for (const [held, option] of Object.entries(ROLES)) {
      const wasHere = hints[option]?.[0] === column.letter;
      if (held === role) hints[option] = [column.letter];
      else if (role && held === column.role && ["team", "class"].includes(held))
        hints[option] = ["none"];
      else if (wasHere || (!role && hints[option]?.[0] === "none")) delete hints[option];
    }
  });
}

/** @param {number} file @param {Ruling} ruling */
export function rule(file, ruling) {
  changeRosters((draft) => {
    const roster = rostersOf(draft)[file];
    const isOther = (/** @type {Ruling} */ { sheet, row, name }) =>
      sheet !== ruling.sheet || row !== ruling.row || name !== ruling.name;
    roster.rows = [...roster.rows.filter(isOther), ruling];
  });
}
