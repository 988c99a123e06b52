// Talking to the server, which does all the checking and all the layout.

/**
 * @typedef {{name: string, colour?: string, emblem?: string}} Team
 * @typedef {Record<string, string | number | boolean | string[] | Team[]>} Config
 * @typedef {{name: string, data: string}} Roster
 * @typedef {{config: Config, rosters: Roster[], view?: string, file?: number}} Order
 * @typedef {{message: string, hint: string, field?: string | null}} Notice
 * @typedef {{name: string, colour: string, members: string[]}} SeatedTeam
 * @typedef {{class: string | null, table: number, teams: SeatedTeam[]}} Kit
 * @typedef {{name: string, pages: number, card: number[]}} Output
 * @typedef {{part: string, stock: string, svg: string}} Picture
 * @typedef {{closest: [number, number], suggestion: string[]}} Clash
 * @typedef {{files: Output[], kits: Kit[], clash: Clash | null, understood: string[],
 *   warnings: Notice[], command: string, pictures: Picture[]}} Preview
 * @typedef {Record<string, Record<string, string>>} Words
 * @typedef {{name: string, seats: number, parts: string[], extras: string[], options: string[],
 *   words: Words}} Game
 * @typedef {{name: string, section: string, kind: string, offers: string[],
 *   default: string}} Control
 * @typedef {{words: Words, games: Game[], controls: Control[],
 *   palettes: {name: string, colours: string[]}[],
 *   emblems: {name: string, labels: Record<string, string>}[]}} Choices
 */

/** The server's reasons for not doing something. */
export class Refusal extends Error {
  /** @param {Notice[]} notices */
  constructor(notices) {
    super(notices[0].message);
    this.notices = notices;
  }
}

/** @type {Choices} */
export const choices = await (await fetch("/screen/choices.json")).json();

/** @param {string} path @param {BodyInit} body @param {AbortSignal} [signal] */
async function post(path, body, signal) {
  const headers = { "Yutkit-Screen": document.documentElement.lang };
  const response = await fetch(path, { method: "POST", headers, body, signal });
  if (!response.ok) throw new Refusal((await response.json()).errors);
  return response;
}

/** @param {Order} order @param {AbortSignal} signal @returns {Promise<Preview>} */
export async function preview(order, signal) {
  return (await post("/v1/preview", JSON.stringify(order), signal)).json();
}

/** @param {Order} order */
export async function download(order) {
  return (await post("/v1/download", JSON.stringify(order))).blob();
}

/** @param {Blob} file @returns {Promise<Config>} */
export async function readSettings(file) {
  return (await post("/screen/settings", file)).json();
}

/** @param {Blob} file @returns {Promise<string>} */
export function dataUri(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
