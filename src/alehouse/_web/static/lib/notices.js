// Passing messages: toasts for the eye, announcements for a screen reader.

import { messageOf } from "./api.js";
import { h } from "./dom.js";

const TOAST_MS = 6000;
const KEPT_ANNOUNCEMENTS = 20;

const toasts = h("div", { class: "toasts", "aria-live": "assertive" });
const crier = h("div", { id: "announcements", class: "sr-only", "aria-live": "polite" });
document.body.append(toasts, crier);

/**
 * @param {string} text
 * @param {"note" | "error"} [tone]
 */
export function toast(text, tone = "note") {
  // An open dialog covers and silences the rest of the page.
  const home = [...document.querySelectorAll("dialog[open] .toasts")].at(-1) ?? toasts;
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
  crier.append(h("p", null, text));
  if (crier.children.length > KEPT_ANNOUNCEMENTS) crier.firstElementChild?.remove();
}
