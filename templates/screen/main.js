// Keeps the preview and the downloads in step with the form.

import { Refusal, download, preview, readSettings } from "./api.js";
import { hasRosters, rosters, showSeating, startClassroom } from "./classroom.js";
import { all, byId, make, saveFile, say, showNotices } from "./page.js";
import { config, isClassroom, load, savedConfig, startSettings } from "./settings.js";
import { showColours, startTeams } from "./teams.js";

/** Long enough to gather a burst of keys or a drag across the colour picker. */
const PAUSE_MS = 40;

let timer = 0;
let latest = new AbortController();

/** @returns {Promise<import("./api.js").Order>} */
async function order() {
  return { config: config(), rosters: isClassroom() ? await rosters() : [] };
}

/** @param {unknown} error
 * @param {string} [field] Where to show notices that name no field on show. */
function report(error, field) {
  const notices =
    error instanceof Refusal
      ? error.notices
      : [{ message: say("screen-offline"), hint: say("screen-offline-hint") }];
  showNotices(field ? notices.map((notice) => ({ ...notice, field })) : notices, "error");
}

/** Pages that did not change keep their picture, so that nothing flickers.
 * @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/** @param {import("./api.js").Picture[]} pictures */
function showPictures(pictures) {
  const gallery = byId("pictures");
  for (const extra of all("figure", gallery).slice(pictures.length)) {
    URL.revokeObjectURL(all("img", extra)[0].src);
    extra.remove();
  }
  pictures.forEach(({ part, stock, svg }, index) => {
    const figure =
      gallery.children[index] ??
      gallery.appendChild(make("figure", {}, make("img"), make("figcaption")));
    const [image, caption] = all("img, figcaption", figure);
    image.alt = `${say("screen-preview")}: ${say(`${part}-title`)}`;
    caption.textContent = `${index + 1}. ${say(`${part}-title`)} · ${say(`screen-stock-${stock}`)}`;
    if (drawn.get(image) === svg) return;
    drawn.set(image, svg);
    URL.revokeObjectURL(image.src);
    image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  });
  gallery.classList.remove("stale");
}

/** @param {import("./api.js").Output[]} files */
function showDownloads(files) {
  const shelf = byId("downloads");
  for (const extra of all("button", shelf).slice(files.length)) extra.remove();
  files.forEach(({ name }, file) => {
    // Buttons are kept, so that one which has the focus does not lose it.
    const button = /** @type {HTMLButtonElement} */ (
      shelf.children[file] ?? shelf.appendChild(make("button", { type: "button" }))
    );
    Object.assign(button, { textContent: say("screen-download", { n: name }), disabled: false });
    button.onclick = async () =>
      download({ ...(await order()), file }).then((content) => saveFile(content, name), report);
  });
  const card = files.flatMap((file) => file.card);
  const plain = files.reduce((sum, file) => sum + file.pages, 0) - card.length;
  const listed = files.length === 1 && card.length > 0 && card.length <= 8;
  const stock = listed
    ? say("screen-card-pages", { n: card.join(", ") })
    : say("screen-card-count", { card: card.length, plain });
  byId("printing").textContent = `${stock} ${say("screen-scale")}`;
}

/** @param {AbortSignal} signal Aborted at any change, so no slow reply replaces a newer one. */
async function refresh(signal) {
  if (isClassroom() && !hasRosters() && !config().kits) {
    showNotices([], "warning");
    showSeating({ kits: [], understood: [] });
    showPictures([]);
    showDownloads([]);
    byId("printing").textContent = say("screen-roster-wanted");
    byId("command").value = "";
    return;
  }
  try {
    const reply = await preview({ ...(await order()), view: byId("view").value }, signal);
    signal.throwIfAborted();
    showNotices(
      reply.warnings.filter(({ field }) => isClassroom() || field !== "colours"),
      "warning",
    );
    (isClassroom() ? showSeating : showColours)(reply);
    showPictures(reply.pictures);
    showDownloads(reply.files);
    byId("command").value = reply.command;
  } catch (error) {
    if (signal.aborted) return;
    report(error);
    byId("pictures").classList.add("stale");
    byId("clash").hidden = true;
    for (const button of all("#downloads button")) button.disabled = true;
    byId("printing").textContent = say("screen-fix");
  }
}

function changed() {
  latest.abort();
  const { signal } = (latest = new AbortController());
  byId("result").ariaBusy = "true";
  clearTimeout(timer);
  timer = setTimeout(async () => {
    await refresh(signal);
    if (!signal.aborted) byId("result").ariaBusy = "false";
  }, PAUSE_MS);
}

startTeams(changed);
startClassroom(changed);
startSettings(changed);
document.addEventListener("input", (event) => {
  // Half a Korean syllable is not yet a name, and a file is not a change until it has been read.
  const isFile = event.target instanceof HTMLInputElement && event.target.type === "file";
  if (!isFile && !(event instanceof InputEvent && event.isComposing)) changed();
});
document.addEventListener("compositionend", changed);
byId("settings").onsubmit = (event) => event.preventDefault();
byId("save").onclick = () =>
  saveFile(new Blob([`${JSON.stringify(savedConfig(), null, 2)}\n`]), "yutkit.json");
byId("load").onchange = async () => {
  const file = byId("load").files?.[0];
  if (file)
    await readSettings(file)
      .then(load)
      .then(changed, (error) => report(error, "settings"));
  byId("load").value = "";
};
changed();
