// What a page and a table know of each other. docs/events.md describes views and events.

/**
 * @typedef {{n: number, type: string, text?: string, [field: string]: any}} GameEvent
 *
 * @typedef {object} View
 * @property {string} game
 * @property {number} players
 * @property {number | number[]} stake
 * @property {Record<string, string | number>} rules
 * @property {number | null} seat
 * @property {number[]} to_move
 * @property {string[]} legal_moves
 * @property {boolean} over
 * @property {number | null} winner
 * @property {number[] | null} payoffs
 * @property {any} table
 * @property {GameEvent[]} events
 *
 * @typedef {object} Player
 * @property {string} name
 * @property {string | null} [bot] A bot's skill.
 * @property {boolean} [away]
 * @property {boolean} [stand_in]
 * @property {number | null} [clock] The seconds left to move.
 * @property {number | null} [purse]
 *
 * @typedef {object} Frame
 * @property {View} view Its events are only the new ones, or with `reset` all of them.
 * @property {Player[]} players In seat order.
 * @property {boolean} [reset] Forget what was shown before. Only a game's first deal is then animated.
 * @property {boolean} [instant] Draw the view without animating its events.
 * @property {boolean} [readOnly] Offer no move: the game is paused, offline or being stepped through.
 *
 * @typedef {"slow" | "normal" | "fast" | "instant"} Speed
 *
 * @typedef {object} Host What the page does for a table.
 * @property {(move: string) => Promise<unknown>} move Rejects if the move is refused.
 * @property {(move: string) => Promise<string>} whyNot
 * @property {(event: GameEvent) => void} [reveal] Called once for each event, in order, as it comes into sight.
 *
 * @typedef {object} Table
 * @property {(frame: Frame) => Promise<void>} show Frames queue up; resolves when this one has played out.
 * @property {(players: Player[]) => void} setPlayers Changes purses and the like between frames.
 * @property {(move: string | null) => void} hint Points out a move, until the next event.
 * @property {(speed: Speed) => void} setSpeed
 * @property {() => void} hurry Ends the animations of every frame in the queue.
 * @property {() => void} destroy
 */

export {};
