// House rules, as controls and in words.

import { h } from "./dom.js";
import { field, select, wholeNumber } from "./forms.js";
import { spelledOut } from "./words.js";

/** @import { HouseRule, Offer, RuleValue } from "./protocol.js" */

const LONGEST_MENU = 12;

/**
 * @param {Offer} offer
 * @param {Record<string, RuleValue>} [values]
 */
export function houseRuleFields(offer, values = {}) {
  const controls = offer.house_rules.map((rule) => ({
    rule,
    control: controlFor(rule, values[rule.name] ?? rule.default),
  }));
  return {
    element: h(
      "div",
      { class: "columns", style: { "--column": "15rem" } },
      controls.map(({ rule, control }) => field(spelledOut(rule.name), control, explained(rule))),
    ),
    /** The rules that differ from the default. */
    read() {
      const chosen = controls.map(({ rule, control }) => [
        rule.name,
        rule.choices.find((choice) => `${choice}` === control.value) ?? control.value,
      ]);
      return Object.fromEntries(changedRules(offer, Object.fromEntries(chosen)));
    },
  };
}

/**
 * @param {HouseRule} rule
 * @param {RuleValue} value
 */
function controlFor({ choices }, value) {
  if (choices.length > LONGEST_MENU && choices.every((choice) => typeof choice === "number"))
    return wholeNumber(Number(value), choices[0], choices[choices.length - 1]);
  return select(
    choices.map((choice) => [choice, spelledOut(choice)]),
    value,
  );
}

/**
 * A rule's summary, with its values spelled as the menu spells them.
 * @param {HouseRule} rule
 */
export function explained(rule) {
  return rule.summary.replace(/(^|; )(\w+):/g, (whole, gap, value) =>
    rule.choices.includes(value) ? `${gap && ". "}${spelledOut(value)}:` : whole,
  );
}

/**
 * @param {Offer} offer
 * @param {Record<string, RuleValue>} values
 * @returns {[string, RuleValue][]}
 */
export function changedRules(offer, values) {
  return offer.house_rules
    .filter((rule) => (values[rule.name] ?? rule.default) !== rule.default)
    .map((rule) => [rule.name, values[rule.name]]);
}
