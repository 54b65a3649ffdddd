// When rounds begin: the same controls for a new tournament and for one under way.

import { button, h } from "../lib/dom.js";
import { field, select } from "../lib/forms.js";
import { duration, localValue } from "./times.js";

/** @import { Pace } from "./types.js" */

const HOUR = 3600;
const DAY = 24 * HOUR;

/** @type {Pace} */
const USUAL = { starts: "auto", times: [], rest: 20, grace: 120, bot_pause: 1 };

/**
 * @param {number[]} choices
 * @param {number} chosen
 */
export function secondsMenu(choices, chosen, none = "None") {
  const all = [...new Set([...choices, chosen])].sort((one, other) => one - other);
  return select(
    all.map((seconds) => [seconds, seconds ? duration(seconds) : none]),
    chosen,
  );
}

/** @param {number[]} times */
function timetable(times) {
  const list = h("div", { class: "columns", style: { "--column": "14rem" } });
  const boxes = () => [...list.querySelectorAll("input")];
  const read = () => boxes().map((box) => new Date(box.value).getTime() / 1000);
  /** @param {number} time */
  const add = (time) => {
    const box = h("input", { type: "datetime-local", required: true, value: localValue(time) });
    list.append(field(`Round ${boxes().length + 1}`, box));
    remove.hidden = boxes().length < 2;
    return box;
  };
  const addNext = () => {
    const [last = NaN, before = last - DAY] = read().reverse();
    add(Number.isNaN(last + before) ? nextHour : 2 * last - before).focus();
  };
  const remove = button(
    "Remove the last",
    () => {
      list.lastElementChild?.remove();
      remove.hidden = boxes().length < 2;
    },
    { class: "quiet small" },
  );
  const nextHour = Math.ceil(Date.now() / 1000 / HOUR + 0.25) * HOUR;
  for (const time of times.length ? times : [nextHour]) add(time);
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll("_", " ");
  const element = h(
    "fieldset",
    { class: "stack", "aria-label": "Times" },
    list,
    h("div", { class: "row" }, button("Add a round’s time", addNext, { class: "small" }), remove),
    h(
      "small",
      null,
      `Type them in your time zone (${zone}); everyone sees them in their own. Rounds without a time follow by themselves.`,
    ),
  );
  return { element, read };
}

export function paceFields(pace = USUAL) {
  const starts = select(
    [
      ["auto", "By themselves"],
      ["manual", "When I say"],
      ["scheduled", "At set times"],
    ],
    pace.starts,
  );
  const times = timetable(pace.times);
  const rest = secondsMenu([0, 10, 20, 60, 300, 900], pace.rest);
  const grace = secondsMenu([30, 60, 120, 300, 900, HOUR], pace.grace);
  const botPause = secondsMenu([0, 0.5, 1, 2, 4], pace.bot_pause, "No time at all");
  const restField = field("Break between rounds", rest);
  const follow = () => {
    times.element.hidden = times.element.disabled = starts.value !== "scheduled";
    restField.hidden = starts.value === "manual";
  };
  starts.addEventListener("change", follow);
  follow();
  return {
    element: h(
      "div",
      { class: "stack" },
      h("div", { class: "columns" }, field("Rounds begin", starts), restField),
      times.element,
      h(
        "div",
        { class: "columns" },
        field("Wait for a latecomer", grace),
        field("A bot’s move takes", botPause),
      ),
    ),
    read: () => ({
      starts: starts.value,
      times: starts.value === "scheduled" ? times.read() : [],
      rest: Number(rest.value),
      grace: Number(grace.value),
      bot_pause: Number(botPause.value),
    }),
  };
}
