// Offers again the unfinished games, and the gatherings, that this browser holds a place at.

import { api } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { fan } from "../lib/fan.js";
import { places } from "../lib/places.js";

/** @typedef {{id: string, title: string, solo: boolean, game: string, unfinished: boolean}} Summary */

const ASKED = 15;
const OFFERED = 6;

/** @param {HTMLElement} element */
export async function offerReturns(element) {
  const held = places().filter(({ token }) => token);
  /** @type {(Summary | null)[]} */
  const answers = await Promise.all(
    held.slice(0, ASKED).map(({ id, token }) => api(`/api/gatherings/${id}`, { token }).catch(() => null)),
  );
  const open = answers
    .filter((answer) => answer !== null)
    .filter(({ solo, unfinished }) => unfinished || !solo);
  const offered = open
    .filter((each) => !each.solo || each === open.find(({ solo, game }) => solo && game === each.game))
    .slice(0, OFFERED);
  element.hidden = offered.length === 0;
  fill(
    element,
    offered.map(({ id, title, solo, game, unfinished }) =>
      h(
        "a",
        { class: "panel", href: `/g/${id}` },
        fan(game),
        h(
          "span",
          null,
          h("b", null, solo ? `Go on with ${title}` : `Back to ${title}`),
          " ",
          h("small", null, unfinished ? "The game is unfinished" : "Your purse is waiting"),
        ),
      ),
    ),
  );
}
