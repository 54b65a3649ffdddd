// The printable set: cards, a rules sheet, and mats or a score sheet.

import { download } from "../lib/api.js";
import { formDialog } from "../lib/dialogs.js";
import { checkbox, field, select } from "../lib/forms.js";

const PLAYED_WITH_A_STANDARD_DECK = ["floop", "kholiast"];
const LETTER_COUNTRIES = /-(US|CA|MX|PH)$/;

/**
 * @param {{name: string, title: string}} game
 * @param {Record<string, string | number>} setup The seats and house rules to print it for.
 */
export function offerPrinting({ name, title }, setup) {
  const paper = select(
    [
      ["a4", "A4"],
      ["letter", "US Letter"],
    ],
    LETTER_COUNTRIES.test(navigator.language) ? "letter" : "a4",
  );
  const isStandard = PLAYED_WITH_A_STANDARD_DECK.includes(name);
  const [cards, backs, lowInk] = [checkbox(!isStandard), checkbox(false), checkbox(false)];
  const allowBacks = () => (backs.disabled = !cards.checked);
  cards.addEventListener("change", allowBacks);
  allowBacks();
  formDialog(
    { title: `Print ${title}`, action: "Download the PDF" },
    [
      field("Paper", paper),
      isStandard && field("Include the cards", cards, "Any ordinary deck will do instead."),
      field("Card backs", backs, "For printing on both sides."),
      field("Save ink", lowInk),
    ],
    () => {
      const options = {
        ...setup,
        paper: paper.value,
        backs: cards.checked && backs.checked,
        low_ink: lowInk.checked,
        ...(isStandard && { cards: cards.checked }),
      };
      const query = new URLSearchParams(Object.entries(options).map(([key, value]) => [key, `${value}`]));
      return download(`/print/${name}.pdf?${query}`, `${name}.pdf`);
    },
  );
}
