// Where the tournament stands, and the organiser's next step.

import { confirmDialog } from "../lib/dialogs.js";
import { button, h } from "../lib/dom.js";
import { count } from "../lib/words.js";
import { coins, nameLink } from "./pieces.js";
import { when } from "./times.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Visit } from "./visit.js" */

/** @param {Visit} visit */
export function headline({ summary }) {
  if (summary.status === "open") return "Entries are open";
  if (summary.status === "called_off") return "Called off";
  if (summary.status === "over") return "The tournament is over";
  if (summary.awaited === "prizes") return "Play is over";
  const index = Math.max(0, summary.paired - 1);
  const name = summary.rounds[index] + (index < summary.swiss_rounds ? ` of ${summary.swiss_rounds}` : "");
  return summary.awaited === "round" ? `Next: ${name}` : name;
}

/**
 * @param {Visit} visit
 * @returns {Child}
 */
export function situation(visit) {
  const { summary } = visit;
  const { awaited, due, champion } = summary;
  if (visit.isOver)
    return [champion && h("span", null, nameLink(champion), " is the champion. "), summary.reason];
  if (summary.paused) return "The organiser has paused play. No clock is running.";
  if (summary.playing) return `${count(summary.playing, "table is", "tables are")} still playing.`;
  if (!awaited) return "Pairing the next round…";
  if (awaited === "start" && due !== null && summary.entrants < 2)
    return ["It starts ", when(due), ", if two have entered."];
  const next = { start: "It starts", round: "Play begins", prizes: "The prizes are paid" }[awaited];
  return [
    `${next} `,
    due === null
      ? `when ${visit.you.organiser && visit.look.view !== "screen" ? "you say" : "the organiser says"}`
      : when(due),
    ".",
  ];
}

/** @param {Visit} visit */
async function start(visit) {
  const { entrants, unclaimed, settings } = visit.summary;
  const absent = unclaimed
    ? ` ${count(unclaimed, "listed name has", "listed names have")} not joined yet.`
    : "";
  const entries = settings.format === "knockout" ? "Entries close" : "Late entries stay open";
  const text = `${entries}, and the first round begins at once.${absent}`;
  if (!(await confirmDialog({ title: `Start with ${count(entrants, "entrant")}?`, text, action: "Start" })))
    return;
  if ((await visit.act("start")) && visit.look.view === "desk") visit.go("?");
}

/** @param {Visit} visit */
function nextStep(visit) {
  const { awaited, begun, entrants, paused, status } = visit.summary;
  const primary = { class: "primary" };
  if (paused) return [button("Resume", () => visit.act("pause", { on: false }), primary)];
  const begin = () => visit.act("begin", { round: begun });
  return [
    awaited === "start" &&
      button("Start the tournament", () => start(visit), { ...primary, disabled: entrants < 2 }),
    awaited === "round" && button("Begin the round", begin, { ...primary, "data-key": `begin ${begun}` }),
    awaited === "prizes" && button("Pay the prizes", () => visit.act("finish"), primary),
    status === "running" && button("Pause", () => visit.act("pause")),
  ];
}

/** @param {Visit} visit */
export function formatInWords({ summary: { settings } }) {
  const cut = settings.cut ? ` with a cut to ${settings.cut.toLocaleString("en")}` : "";
  return settings.format === "swiss" ? `Swiss${cut}` : "Knockout";
}

/** @param {Visit} visit */
export function banner(visit) {
  const { summary } = visit;
  const facts = [
    formatInWords(visit),
    summary.settings.best_of > 1 && `best of ${summary.settings.best_of}`,
    count(summary.entrants, "entrant"),
  ];
  const stages = summary.rounds.map((name, index) => {
    const isDone = index < summary.begun - (summary.playing ? 1 : 0);
    return h("i", { title: name, class: isDone ? "done" : index < summary.begun ? "now" : null });
  });
  return [
    h(
      "div",
      { class: "banner-words" },
      h(
        "p",
        { class: "facts" },
        facts.filter(Boolean).join(" · "),
        summary.pot > 0 && ["\u2002 ", coins(summary.pot)],
      ),
      h("h2", null, headline(visit), summary.paused && h("span", { class: "paused" }, " · paused")),
      h("p", null, situation(visit)),
    ),
    visit.you.organiser && !visit.isOver && h("div", { class: "row" }, nextStep(visit)),
    summary.status === "running" && h("div", { class: "stages", "aria-hidden": true }, stages),
  ];
}
