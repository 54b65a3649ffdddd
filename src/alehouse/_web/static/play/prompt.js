// The bar over the table: what just happened, what to do now, and at the end the result.

import { button, fill, h, refill } from "../lib/dom.js";
import { Clock } from "./clock.js";
import { inked } from "./log.js";

/** @import { Child } from "../lib/dom.js" */

const YOUR_TURN = "● Your turn · ";

export class PromptBar {
  clock = new Clock();
  #call = h("p", { class: "call" });
  #prompt = h("p", { class: "prompt", tabindex: -1 });
  #actions = h("div", { class: "prompt-actions" });
  #recall = button("Your turn ↑", () => this.#comeBack(), { class: "primary recall" });
  #watcher = new IntersectionObserver(
    (entries) => this.element.classList.toggle("out-of-sight", !entries.at(-1)?.isIntersecting),
    { rootMargin: "-45% 0px" },
  );
  element = h(
    "div",
    { class: "prompt-bar" },
    h("div", { class: "prompt-words" }, this.#call, this.#prompt),
    this.clock.element,
    this.#actions,
    this.#recall,
  );

  /** @param {Element} scene While it is scrolled off the middle of the screen, a button calls the player back for their turn. */
  watch(scene) {
    this.#watcher.observe(scene);
  }

  /** @param {string} text */
  setCall(text) {
    fill(this.#call, inked(text.replaceAll("\n", " ")));
  }

  /**
   * @param {string} text
   * @param {"waiting" | "yours" | "won" | "over"} mood
   */
  setPrompt(text, mood) {
    refill(this.#prompt, inked(text));
    this.element.dataset.mood = mood;
    document.title = (mood === "yours" ? YOUR_TURN : "") + document.title.replace(YOUR_TURN, "");
  }

  /** @param {Child} actions */
  setActions(actions) {
    const hadFocus = this.#actions.contains(document.activeElement);
    refill(this.#actions, actions);
    if (hadFocus) this.catchFocus();
  }

  /**
   * Brings the focus here, one Tab from the actions, if it has been dropped or has nothing left to do.
   * @param {Element} [spent]
   */
  catchFocus(spent) {
    const focused = document.activeElement;
    if (focused === document.body || spent?.contains(focused)) this.#prompt.focus({ preventScroll: true });
  }

  clear() {
    this.clock.set(null);
    this.setCall("");
    this.setPrompt("", "waiting");
  }

  #comeBack() {
    this.element.scrollIntoView({ block: "center" });
    this.#prompt.focus({ preventScroll: true });
  }
}

/** @param {string} name What the tab shows, after the sign that it is your turn. */
export function nameTab(name) {
  document.title = `${document.title.startsWith(YOUR_TURN) ? YOUR_TURN : ""}${name} · Alehouse`;
}
