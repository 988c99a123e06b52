// Where rosters are added, kept and forgotten.

import { dropResults } from "../model/results.js";
import { addRosters, changeRosters } from "../model/rosters.js";
import { announce, change, forgetPupils, project } from "../model/store.js";
import { say } from "../model/words.js";
import { focusOn, h, withControl } from "./dom.js";
import {
  aside,
  button,
  cross,
  dropTarget,
  filePicker,
  labelled,
  section,
  tick,
} from "./widgets.js";

/** @param {import("../model/project.js").Roster} roster @param {number} index */
function listed({ name }, index) {
  const remove = () => {
    const news = say("screen-removed", { name });
    changeRosters((draft) => draft.pupils.files.splice(index, 1), { news });
    focusOn("roster-files");
  };
  return h("li", {}, h("span", {}, name), cross(say("screen-remove", { name }), remove));
}

/** @param {string} data */
function paste(data) {
  // Its rows may have moved, so what was ticked no longer holds.
  const changes = { data, rows: [], ...(data.trim() ? {} : { hints: {} }) };
  changeRosters((draft) => Object.assign(draft.pupils.pasted, changes), { field: "pasted" });
}

function forget() {
  forgetPupils();
  dropResults();
  announce(say("screen-forgotten"));
}

export function rostersSection() {
  const { files, pasted, isKept } = project.pupils;
  const oninput = withControl(({ value }) => paste(value));
  // A spelling checker may send what it checks elsewhere.
  const box = { id: "pasted", rows: 3, spellcheck: "false", value: pasted.data, oninput };
  return section(
    "rosters",
    say("screen-roster"),
    h(
      "div",
      { class: "drop", ...dropTarget("Files", (data) => addRosters([...data.files])) },
      h("p", {}, say("screen-roster-drop")),
      filePicker(say("screen-roster-choose"), addRosters, { id: "roster-files", multiple: true }),
      h("ul", { class: "listed" }, files.map(listed)),
    ),
    labelled("pasted", say("screen-roster-paste"), h("textarea", box)),
    aside(say(isKept ? "screen-names-kept" : "screen-names-in-tab")),
    h(
      "div",
      { class: "row" },
      tick(say("screen-keep"), isKept, (isOn) => change((draft) => (draft.pupils.isKept = isOn))),
      button(say("screen-forget"), forget),
    ),
  );
}
