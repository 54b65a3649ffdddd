// A game's rules, laid out for the dialog and for the page.

import { api } from "../lib/api.js";
import { button, h } from "../lib/dom.js";
import { explained } from "../lib/house-rules.js";
import { spelledOut } from "../lib/words.js";
import { offerPrinting } from "./printing.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { HouseRule, Offer, RuleValue } from "../lib/protocol.js" */

/**
 * @typedef {{header: string[], rows: string[][]}} Grid
 * @typedef {{heading: string, paragraphs: string[], points: string[], numbered: boolean, grid: Grid | null}} Section
 * @typedef {object} Page
 * @property {string} introduction
 * @property {Section[]} sections
 * @property {{paragraphs: string[]} | null} example
 * @property {{ruling: string, reason: string}[]} rulings
 * @property {{text: string, url: string | null}[]} credits
 * @property {string} notice
 * @property {string} tip
 * @typedef {Offer & {page: Page, art_credits: string[]}} Rules
 * @typedef {{rules: Record<string, RuleValue>, players?: number}} InForce
 */

/**
 * @param {string} game
 * @returns {Promise<Rules>}
 */
export function fetchRules(game) {
  return api(`/api/rules/${encodeURIComponent(game)}`);
}

/**
 * @param {Rules} rules
 * @param {"h2" | "h3"} level
 * @param {InForce} [inForce] The setup of the table that the reader is at.
 */
export function rulesSheet({ name, title, summary, page, house_rules, art_credits }, level, inForce) {
  /** @type {(heading: string, ...content: Child[]) => HTMLElement} */
  const part = (heading, ...content) => h("section", null, h(level, { tabindex: -1 }, heading), ...content);
  const changed = house_rules.filter((rule) => (inForce?.rules[rule.name] ?? rule.default) !== rule.default);
  const print = () =>
    offerPrinting(
      { name, title },
      { ...inForce?.rules, ...(inForce?.players && { players: inForce.players }) },
    );

  const back = [
    page.example && part("Example", paragraphs(page.example.paragraphs)),
    page.rulings.length > 0 &&
      part(
        "Rulings",
        h("p", null, "Where the source is silent, this is what we decided, and why."),
        h(
          "dl",
          null,
          page.rulings.map(({ ruling, reason }) => [h("dt", null, ruling), h("dd", null, reason)]),
        ),
      ),
    house_rules.length > 0 && part("House rules", houseRules(house_rules, inForce)),
    part(
      "Credits",
      page.credits.map(({ text, url }) => h("p", null, text, " ", sourceLink(url))),
      paragraphs([...art_credits, page.notice]),
    ),
  ].filter((section) => section instanceof HTMLElement);

  return h(
    "div",
    { class: "rules" },
    h("p", { class: "lead" }, page.introduction || summary),
    h("div", { class: "row" }, back.map(shortcutTo), button("Print as a PDF", print, { class: "small" })),
    changed.length > 0
      ? h(
          "div",
          { class: "callout" },
          h("b", null, "This table plays with house rules."),
          houseRules(changed, inForce),
        )
      : page.tip && h("p", { class: "callout" }, page.tip),
    page.sections.map(({ heading, paragraphs: texts, points, numbered, grid }) =>
      part(
        heading,
        paragraphs(texts),
        points.length > 0 &&
          h(
            numbered ? "ol" : "ul",
            null,
            points.map((point) => h("li", null, point)),
          ),
        grid && gridTable(grid),
      ),
    ),
    back,
  );
}

/** @param {string[]} texts */
function paragraphs(texts) {
  return texts.filter(Boolean).map((text) => h("p", null, text));
}

/** @param {HTMLElement} section */
function shortcutTo(section) {
  const heading = /** @type {HTMLElement} */ (section.firstElementChild);
  const go = () => {
    heading.focus({ preventScroll: true });
    heading.scrollIntoView();
  };
  return button(heading.textContent, go, { class: "small" });
}

/** @param {string | null} url */
function sourceLink(url) {
  if (!url || !/^https?:\/\//.test(url)) return null;
  return h("a", { href: url, target: "_blank", rel: "noreferrer" }, url.split("/")[2]);
}

/**
 * @param {HouseRule[]} rules
 * @param {InForce} [inForce]
 */
function houseRules(rules, inForce) {
  return h(
    "dl",
    null,
    rules.map((rule) => {
      const value = spelledOut(inForce?.rules[rule.name] ?? rule.default);
      const badge = h("span", { class: "badge" }, `${inForce ? "Here" : "Usually"}: ${value}`);
      return [h("dt", null, spelledOut(rule.name), " ", badge), h("dd", null, explained(rule))];
    }),
  );
}

/** @param {Grid} grid */
function gridTable({ header, rows }) {
  /** @type {(tag: "th" | "td", cells: string[]) => HTMLElement} */
  const row = (tag, cells) =>
    h(
      "tr",
      null,
      cells.map((cell) => h(tag, null, cell)),
    );
  return h(
    "table",
    { class: "list" },
    h("thead", null, row("th", header)),
    h(
      "tbody",
      null,
      rows.map((cells) => row("td", cells)),
    ),
  );
}
