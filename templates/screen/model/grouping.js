// Changing who sits where. The first change fixes the seating as it is, so the others stay put.

import { copy, deskOf, gameOf, groupingOf } from "./project.js";
import { results } from "./results.js";
import { change, project } from "./store.js";
import { say } from "./words.js";

/** @import { Kit, Side } from "../engine.js" */
/** @import { Project } from "./project.js" */
/** @import { Place } from "./store.js" */

/** With each team's own name and look, even while shared kits give it their seat's. */
export const seating = () =>
  groupingOf(project) ?? results.preview?.unshared ?? results.preview?.kits ?? [];

/** @param {Kit[]} kits @param {Place} place */
export const sideAt = (kits, { kit, team }) => kits[kit].teams[team];

/** @param {(kits: Kit[]) => void} edit @param {Parameters<typeof change>[1]} [how] */
function changeSeating(edit, how) {
  const kits = copy(seating());
  edit(kits);
  change((draft) => void (draft.pupils.groupings[draft.game] = kits), how);
}

/** A side as the kit prints it. What was not picked by hand is the engine's.
 * @param {Place} place */
export function printedAt(place) {
  const side = sideAt(seating(), place);
  const made = results.preview?.kits[place.kit]?.teams[place.team];
  const { name, colour } = (deskOf(project).options["shared-kits"] && made) || side;
  return { name, colour: colour ?? made?.colour ?? "#808080" };
}

/** @param {Place} place @param {"name" | "colour"} what @param {string} value */
export function restyleSide(place, what, value) {
  const edit = (/** @type {Kit[]} */ kits) => {
    // Left to the engine, the others' colours would shift to suit a change.
    for (const [team, side] of kits[place.kit].teams.entries())
      side.colour ??= printedAt({ ...place, team }).colour;
    sideAt(kits, place)[what] = value;
  };
  changeSeating(edit, { field: `${what} ${place.kit} ${place.team}` });
}

/** A side of one player bears that player's name.
 * @param {Side} side @param {string[]} members */
function seatAt(side, members) {
  const bearsName = side.members.length === 1 && side.name === side.members[0];
  if (gameOf(project).is_solo || bearsName) side.name = members[0] ?? "";
  side.members = members;
}

/** Where a side is one player, the two change places.
 * @param {Place} from @param {number} member @param {Place} to */
export function movePupil(from, member, to) {
  if (from.kit === to.kit && from.team === to.team) return;
  const name = sideAt(seating(), from).members[member];
  const edit = (/** @type {Kit[]} */ kits) => {
    const [old, next] = [sideAt(kits, from), sideAt(kits, to)];
    const [stays, joins] = gameOf(project).is_solo
      ? [next.members, []]
      : [old.members.toSpliced(member, 1), next.members];
    seatAt(old, stays);
    seatAt(next, [...joins, name]);
  };
  changeSeating(edit, { news: say("screen-moved", { name }) });
}

/** @param {Place} from @param {number} member */
export function removePupil(from, member) {
  const { members } = sideAt(seating(), from);
  const news = say("screen-removed", { name: members[member] });
  changeSeating((kits) => seatAt(sideAt(kits, from), members.toSpliced(member, 1)), { news });
}

/** @param {Place} to @param {string} name */
export function addPupil(to, name) {
  changeSeating((kits) => seatAt(sideAt(kits, to), [...sideAt(kits, to).members, name]));
}

/** For a player who finds every side of a class taken.
 * @param {string | null} inClass @param {string} name */
export function addTable(inClass, name) {
  changeSeating((kits) => {
    const last = kits.findLastIndex((kit) => kit.class === inClass);
    const teams = [
      { name, members: [name] },
      { name: "", members: [] },
    ];
    kits.splice(last + 1, 0, { class: inClass, table: kits[last].table + 1, teams });
  });
}

export function reshuffle() {
  const edit = (/** @type {Project} */ draft) => {
    const { options } = deskOf(draft);
    // A step of 1 to 9,998 never comes round to the same seed.
    const step = 1 + Math.floor(Math.random() * 9998);
    options.shuffle = ((Number(options.shuffle) || 0) + step) % 9999;
    delete draft.pupils.groupings[draft.game];
  };
  change(edit, { news: say("screen-reshuffled") });
}

export function reseat() {
  const news = say("screen-reseated");
  change((draft) => void delete draft.pupils.groupings[draft.game], { news });
}
