// The tournaments that this browser has been to, and its keys to them.

import { recall, remember, takeFragment } from "../lib/storage.js";

/** @typedef {{id: string, token?: string, invite?: string, title?: string, role?: string}} Keys */

const KEPT_WITHOUT_A_PLACE = 10;

/** @returns {Keys[]} The latest first. */
export function known() {
  return recall("tournaments", []);
}

/** @param {Keys} news */
export function keep(news) {
  const all = [
    { ...known().find(({ id }) => id === news.id), ...news },
    ...known().filter(({ id }) => id !== news.id),
  ];
  const watched = all.filter(({ token }) => !token).slice(KEPT_WITHOUT_A_PLACE);
  remember(
    "tournaments",
    all.filter((keys) => !watched.includes(keys)),
  );
}

/**
 * The keys in the link, or else those that were kept. A token is kept only once it has proved good.
 * @param {string} id
 */
export function keysTo(id) {
  const link = takeFragment();
  const kept = known().find((keys) => keys.id === id);
  const invite = link.get("invite") ?? kept?.invite;
  if (invite) keep({ id, invite });
  return { token: link.get("token") ?? kept?.token, invite, fromLink: link.has("token") };
}

/**
 * An organiser who tries out a player's link must not lose their own key by it.
 * @param {string} id
 * @param {string} title
 * @param {string | undefined} token
 * @param {import("./types.js").You} you
 */
export function keepRole(id, title, token, you) {
  const wasOrganiser = known().find((keys) => keys.id === id)?.role === "Organiser";
  if (you.organiser) keep({ id, title, token, role: "Organiser" });
  else if (you.entrant && !wasOrganiser) keep({ id, title, token, role: you.entrant.name });
  else keep({ id, title });
}
