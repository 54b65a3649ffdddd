// The rules, without leaving the table.

import { openDialog } from "../lib/dialogs.js";
import { complain } from "../lib/notices.js";
import { fetchRules, rulesSheet } from "./sheet.js";

/**
 * @param {string} game
 * @param {import("./sheet.js").InForce} [inForce] A setup or a view.
 */
export async function showRules(game, inForce) {
  try {
    const rules = await fetchRules(game);
    if (!document.querySelector("dialog .rules"))
      openDialog(`How to play ${rules.title}`, rulesSheet(rules, "h3", inForce), { wide: true });
  } catch (error) {
    complain(error);
  }
}
