// Rosters going in, and the seating that comes back.

import { dataUri } from "./api.js";
import { byId, make, say, swatch } from "./page.js";

/** @typedef {import("./api.js").Roster} Roster */

/** A school's worth. Beyond that the teacher's pages in the download list everyone. */
const MOST_TABLES = 200;

/** @type {Roster[]} */
let files = [];
/** @type {() => void} */
let changed = () => {};

/** @param {Blob} content @param {string} name @returns {Promise<Roster>} */
async function roster(content, name) {
  return { name, data: (await dataUri(content)).split(";base64,")[1] ?? "" };
}

export const hasRosters = () => files.length > 0 || byId("pasted").value.trim() !== "";

export async function rosters() {
  const pasted = byId("pasted").value;
  return pasted.trim() ? [...files, await roster(new Blob([pasted]), "pasted.txt")] : files;
}

export function drawRosters() {
  const row = (/** @type {Roster} */ { name }) => {
    const remove = make(
      "button",
      { type: "button", ariaLabel: say("screen-roster-remove", { n: name }) },
      "×",
    );
    remove.onclick = () => {
      byId("rosters").focus();
      keep(files.filter((file) => file.name !== name));
    };
    return make("li", {}, name, remove);
  };
  byId("roster-files").replaceChildren(...files.map(row));
}

/** @param {Roster[]} kept */
function keep(kept) {
  files = kept;
  drawRosters();
  changed();
}

/** A file that is added again replaces its earlier self.
 * @param {FileList | null | undefined} added */
async function add(added) {
  const read = await Promise.all([...(added ?? [])].map((file) => roster(file, file.name)));
  keep([...files.filter((file) => !read.some(({ name }) => name === file.name)), ...read]);
}

/** @param {Pick<import("./api.js").Preview, "kits" | "understood">} preview */
export function showSeating({ kits, understood }) {
  const tables = kits.slice(0, MOST_TABLES).map((kit) => {
    const title = [kit.class, say("kit-table", { n: kit.table })].filter(Boolean).join(" · ");
    const teams = kit.teams.map(({ name, colour, members }) =>
      make(
        "li",
        {},
        swatch(colour),
        make("b", {}, name),
        " ",
        members.filter((member) => member !== name).join(", "),
      ),
    );
    return make("section", {}, make("h3", {}, title), make("ul", {}, ...teams));
  });
  const more = kits.length > MOST_TABLES ? [`+ ${kits.length - MOST_TABLES}`] : [];
  const note = (/** @type {string} */ line) => make("p", { className: "quiet" }, line);
  byId("seating").replaceChildren(...understood.map(note), ...tables, ...more.map(note));
}

/** @param {() => void} onChange */
export function startClassroom(onChange) {
  changed = onChange;
  const [drop, picker] = [byId("drop"), byId("rosters")];
  picker.onchange = () => add(picker.files).then(() => (picker.value = ""));
  // The whole window takes a drop: a near miss would otherwise open the file, and lose what was
  // typed.
  document.ondragover = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    drop.classList.add("over");
  };
  document.ondragleave = () => drop.classList.remove("over");
  document.ondrop = (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    drop.classList.remove("over");
    /** @type {HTMLInputElement} */ (
      document.querySelector("[name=mode][value=classroom]")
    ).click();
    add(event.dataTransfer.files);
  };
}
