// Links and notes about a game's record.

import { h } from "../lib/dom.js";
import { glyph } from "../lib/glyphs.js";

export const RECORD_NOTICE = "After each game, anyone here can step through it and see every card.";

/**
 * @param {string} gameId
 * @param {{seat?: number | null, member?: string, from?: string}} [options] It opens from that seat, or from
 *   that member's. `from` is the gathering to come back to; without it the link opens a new tab, so that nobody
 *   misses the next deal.
 */
export function reviewLink(gameId, { seat = null, member, from } = {}) {
  const query = new URLSearchParams({
    ...(seat !== null && { seat: `${seat}` }),
    ...(member && { member }),
    ...(from && { from }),
  });
  const href = `/game/${gameId}${`${query}` && "?"}${query}`;
  return h("a", { class: "button small", href, target: from ? null : "_blank", "data-key": href }, "Review");
}

/** @param {string} gameId */
export function recordLink(gameId, className = "button small") {
  const href = `/api/games/${gameId}/record`;
  return h("a", { class: className, href, download: true, "data-key": href }, glyph("download"), "Record");
}

/**
 * What a tournament says of one of its games.
 * @param {{dealer?: string, hash?: string, caption?: string, link?: string}} about
 */
export function dealerNotes({ dealer, hash, caption, link }) {
  return [
    caption && h("p", null, link ? h("a", { href: link }, caption) : caption),
    dealer &&
      h("p", null, `Dealt by ${dealer}.`, hash && [" The deal's hash is ", h("code", null, hash), "."]),
  ];
}
