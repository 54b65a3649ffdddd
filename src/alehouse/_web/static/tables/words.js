// Names for cards and seats.

import { capitalised } from "../lib/words.js";

/** @typedef {import("./types.js").Stage} Stage */

/** @type {Record<string, string>} */
const SUITS = { H: "hearts", D: "diamonds", C: "clubs", S: "spades" };
/** @type {Record<string, string>} */
const RANKS = { A: "Ace", J: "Jack", Q: "Queen", K: "King" };

const DECKS = {
  standard: /^(10|[2-9AJQK])[HDCS]$/,
  styrok: /^((dragon|stag|turtle|falcon|rabbit|octopus|snake)-[1-4]|ara-(fe)?male)$/,
  kruth: /^(sun|wind|water|stone)-(kings|fate|life|truth|deceit|death)$/,
};

/** The deck that has a picture of this card, if any. @param {string} card */
export const deckOf = (card) => Object.entries(DECKS).find(([, names]) => names.test(card))?.[0];

/** A standard or Kruth card's suit, or a Styrok card's face. @param {string} card */
export const suitOf = (card) => SUITS[card.slice(-1)] ?? card.split("-")[0] ?? "";

/** @param {string} card */
export function cardName(card) {
  const [first = "", second = ""] = card.split("-").map(capitalised);
  const rank = card.slice(0, -1);
  switch (deckOf(card)) {
    case "standard":
      return `${RANKS[rank] ?? rank} of ${suitOf(card)}`;
    case "styrok":
      return first === "Ara" ? `${second} Ara` : `${first} ${second}`;
    case "kruth":
      return `${first} ${second}`;
    default:
      return card;
  }
}

/** @param {Stage} stage @param {number} seat */
export const nameOf = (stage, seat) => stage.players[seat]?.name ?? `Seat ${seat + 1}`;

/** @param {Stage} stage @param {number} seat */
export const youOr = (stage, seat) => (seat === stage.me ? "You" : nameOf(stage, seat));

/** "You win" or "Ilse wins". @param {Stage} stage @param {number} seat @param {string} verb */
export const does = (stage, seat, verb) => `${youOr(stage, seat)} ${verb}${seat === stage.me ? "" : "s"}`;

/** A seat as moves name it. @param {number} seat */
export const seatWord = (seat) => `p${seat + 1}`;

/** @param {Stage} stage @param {string} word */
export const nameOfWord = (stage, word) => nameOf(stage, Number(word.slice(1)) - 1);
