// Keeping the project in the browser. Pupils' names outlast the tab only if that was asked for.

import { newProject, noPupils } from "./project.js";
import { arePupils, asProject } from "./shape.js";

/** @import { Project } from "./project.js" */

const [PROJECT, PUPILS] = ["yutkit-project", "yutkit-pupils"];
let werePupilsKept = false;

/** This tab's own, or else the last that any tab kept. @param {string} key @returns {unknown} */
function stored(key) {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** @returns {Project} */
export function restore() {
  const pupils = stored(PUPILS);
  const project = asProject({ ...Object(stored(PROJECT)), pupils: noPupils() }) ?? newProject();
  if (arePupils(pupils)) project.pupils = pupils;
  werePupilsKept = project.pupils.isKept;
  return project;
}

/** Returns whether it worked: storage may be full, or switched off.
 * @param {() => Storage} storage @param {string} key @param {string | null} text */
function put(storage, key, text) {
  try {
    // If the new one does not fit, an old one must not come back in its place.
    storage().removeItem(key);
    if (text) storage().setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

export const dropKeptPupils = () => put(() => localStorage, PUPILS, null);

/** Returns whether a reload would bring all of it back. @param {Project} project */
export function keep({ pupils, ...rest }) {
  const [names, others] = [pupils, rest].map((part) => JSON.stringify(part));
  if (werePupilsKept && !pupils.isKept) dropKeptPupils();
  werePupilsKept = pupils.isKept;
  return [
    put(() => sessionStorage, PROJECT, others),
    put(() => sessionStorage, PUPILS, names),
    put(() => localStorage, PROJECT, others),
    !pupils.isKept || put(() => localStorage, PUPILS, names),
  ].every(Boolean);
}
