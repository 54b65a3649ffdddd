// Coming in: joining with a name, waiting for the host, and the host's answer.

import { nameField } from "../hosting/names.js";
import { formDialog } from "../lib/dialogs.js";
import { button, h, refill } from "../lib/dom.js";
import { checkbox, field } from "../lib/forms.js";
import { keepPlace, placeAt } from "../lib/places.js";
import { count } from "../lib/words.js";
import { RECORD_NOTICE } from "../play/afterwards.js";

/** @import { Visit } from "./visit.js" */

export class Door {
  element = h("div", { class: "door", "aria-live": "polite" });
  #visit;

  /** @param {Visit} visit */
  constructor(visit) {
    this.#visit = visit;
    if (visit.gathering.you.member === null && !placeAt(visit.id).watching) join(visit);
  }

  draw() {
    const visit = this.#visit;
    const { members, you } = visit.gathering;
    const knocking = members.filter(({ waiting }) => waiting && you.host);
    refill(
      this.element,
      visit.member(you.member)?.waiting &&
        h("p", { class: "callout" }, "You have knocked. Watch while the host decides whether to let you in."),
      knocking.map(({ id, name }) => {
        /** @type {(label: string, type: string, look: string) => HTMLElement} */
        const answer = (label, type, look) =>
          button(label, () => visit.ask(type, { member: id }), {
            class: look,
            "aria-label": `${label}: ${name}`,
            "data-key": `${type} ${id}`,
          });
        return h(
          "div",
          { class: "callout row" },
          h("span", null, h("b", null, name), " asks to join."),
          answer("Let in", "approve", "small primary"),
          answer("Turn away", "remove", "small"),
        );
      }),
    );
  }
}

/** @param {Visit} visit */
export async function join(visit) {
  const { gathering, table } = visit;
  const host = gathering.members.find((member) => member.host);
  const name = nameField(visit.site);
  const sit = checkbox(true);
  const joined = await formDialog(
    { title: gathering.title, action: "Join", refusal: "Just watch" },
    [
      h(
        "p",
        null,
        `${host?.name} is hosting ${table.title}. Join, and you get ${count(gathering.purse, "play coin")}.`,
      ),
      name.element,
      field(table.seats.includes(null) ? "Take a seat" : "Join the queue for a seat", sit),
      h("small", null, RECORD_NOTICE),
    ],
    () =>
      name.use(async (typed) => {
        const { token } = await visit.line.request("join", { name: typed, sit: sit.checked });
        visit.keepToken(token);
      }),
  );
  keepPlace(visit.id, { watching: !joined });
}
