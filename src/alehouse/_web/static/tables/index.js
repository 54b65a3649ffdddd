// The way in: a page mounts a table, then shows it frames. See types.js.

import { Director } from "./director.js";
import { h } from "./dom.js";

/** @typedef {import("./types.js").Design} Design */

const BUILT_IN = new Map([
  ["styrok", "styrok"],
  ["kholiast", "kholiast"],
  ["floop", "floop"],
  ["suits", "kruth"],
  ["dagger", "kruth"],
]);

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/** @param {string} name */
function loadSheet(name) {
  if (!sheets.has(name)) {
    const link = h("link", { rel: "stylesheet", href: new URL(`${name}.css`, import.meta.url).href });
    sheets.set(name, new Promise((settled) => (link.onload = link.onerror = settled)));
    document.head.append(link);
  }
  return sheets.get(name);
}

/**
 * A plug-in's own table. Should it fail to load or to draw, the plain one stands in.
 * @param {string} url @param {Design} plain @returns {Promise<Design>}
 */
async function ownDesign(url, plain) {
  /** @param {unknown} error */
  const report = (error) => console.error(`The table at ${url} failed, so the plain one is shown.`, error);
  let own = await import(url).catch(report);
  return {
    ...plain,
    draw(stage) {
      try {
        const drawing = own?.default(stage);
        if (drawing instanceof HTMLElement) return drawing;
      } catch (error) {
        report(error);
        own = undefined;
      }
      return plain.draw(stage);
    },
  };
}

/**
 * @param {HTMLElement} element Its `--table-room` is the height that the table may take.
 * @param {string} game
 * @param {import("./types.js").Host} host
 * @param {string | null} [ownTable] The address of a plug-in's own table module.
 * @returns {Promise<import("./types.js").Table>}
 */
export async function mountTable(element, game, host, ownTable = null) {
  const name = BUILT_IN.get(game) ?? "plain";
  const [module] = await Promise.all([
    import(`./${name}.js`),
    ...["table", "cards", "seats", name].map(loadSheet),
  ]);
  const design = ownTable ? await ownDesign(ownTable, module.design) : module.design;
  const root = h(`div.tbl.tbl-${name}`, { role: "group", "aria-label": "The table", "data-state": "moving" });
  element.replaceChildren(root);
  return new Director(root, design, host);
}
