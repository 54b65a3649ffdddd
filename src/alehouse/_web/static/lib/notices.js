// Passing messages: toasts for the eye, announcements for a screen reader.

import { messageOf } from "./api.js";
import { h } from "./dom.js";

const TOAST_MS = 6000;
const KEPT_ANNOUNCEMENTS = 20;

const toasts = h("div", { class: "toasts", "aria-live": "assertive" });
const crier = h("div", { id: "announcements", class: "crier sr-only", "aria-live": "polite" });
document.body.append(toasts, crier);

/** An open dialog covers and silences the rest of the page, so each needs these of its own. */
export function noticeBoards() {
  return [toasts, crier].map(({ className, ariaLive }) =>
    h("div", { class: className, "aria-live": ariaLive }),
  );
}

/** @param {HTMLElement} board */
function uppermost(board) {
  return [...document.querySelectorAll(`dialog[open] > .${board.classList[0]}`)].at(-1) ?? board;
}

/**
 * @param {string} text
 * @param {"note" | "error"} [tone]
 */
export function toast(text, tone = "note") {
  const home = uppermost(toasts);
  const note = h("p", { class: `toast ${tone}` }, text);
  home.replaceChildren(note);
  setTimeout(() => note.remove(), TOAST_MS);
}

/** @param {unknown} error */
export function complain(error) {
  toast(messageOf(error), "error");
}

/** @param {string} text */
export function announce(text) {
  if (!text) return;
  const home = uppermost(crier);
  home.append(h("p", null, text));
  if (home.children.length > KEPT_ANNOUNCEMENTS) home.firstElementChild?.remove();
}
