// Looking back through the events that have come into sight.

/** @typedef {import("./types.js").Stage} Stage */

/** The last event of any of these types. @param {Stage} stage @param {...string} types */
export const latest = (stage, ...types) => stage.events.findLast((event) => types.includes(event.type));

/** The events after the last of these types. @param {Stage} stage @param {...string} types */
export const since = (stage, ...types) =>
  stage.events.slice(stage.events.findLastIndex((event) => types.includes(event.type)) + 1);

/** The event being played out, if it is of this type. @param {Stage} stage @param {string} type */
export function playing(stage, type) {
  const event = stage.events.at(-1);
  return stage.beat && event?.type === type ? event : undefined;
}

/**
 * The finished round to show in place of the present one: as it ends, when called back, and after the game.
 * @param {Stage} stage @param {string} type The event that closes a round.
 */
export function finishedRound(stage, type) {
  const last = latest(stage, type);
  const closing = latest(stage, "end") || (stage.view.over && last && playing(stage, "contest"));
  return playing(stage, type) ?? (closing || stage.choices.recalled !== null ? last : undefined);
}

/**
 * What a seat last did, in a word or two.
 * @param {import("./types.js").GameEvent[]} events @param {number} seat
 * @param {Record<string, (event: import("./types.js").GameEvent) => string>} phrases By event type.
 */
export function lastDeed(events, seat, phrases) {
  const deed = events.findLast((event) => event.seat === seat && event.type in phrases);
  return (deed && phrases[deed.type]?.(deed)) || "";
}
