// The gatherings that this browser has been to, and its keys to them.

import { api } from "./api.js";
import { withPassword } from "./password.js";
import { recall, remember } from "./storage.js";

/** @typedef {{id: string, token?: string, invite?: string, host?: boolean, solo?: boolean, watching?: boolean}} Place */

const KEPT_OF_EACH_KIND = 50;

/**
 * The latest first.
 * @returns {Place[]}
 */
export function places() {
  return recall("places", []);
}

/**
 * @param {string} id
 * @returns {Place}
 */
export function placeAt(id) {
  return places().find((place) => place.id === id) ?? { id };
}

/**
 * Returns whether it will outlast the page.
 * @param {string} id
 * @param {Partial<Place>} news
 */
export function keepPlace(id, news) {
  const all = [{ ...placeAt(id), ...news }, ...places().filter((place) => place.id !== id)];
  // Counted apart, so that no run of quick games pushes out a host's key.
  const kept = [true, false].flatMap((solo) =>
    all.filter((place) => Boolean(place.solo) === solo).slice(0, KEPT_OF_EACH_KIND),
  );
  return remember(
    "places",
    all.filter((place) => kept.includes(place)),
  );
}

/**
 * Opens a gathering and goes there.
 * @param {"/api/solo" | "/api/gatherings"} path
 * @param {object} body
 */
export async function openGathering(path, body) {
  const { url, token } = await withPassword((password) => api(path, { body: { ...body, password } }));
  location.assign(`${url}#token=${token}`);
}
