// The sign over every page.

import { h, icon } from "./dom.js";

const LINKS = [
  ["/", "Play"],
  ["/host", "Host"],
  ["/tournaments", "Tournaments"],
  ["/lab", "Lab"],
];

/**
 * Puts the header at the top of the page. `tools`, if given, stand in place of the links.
 * @param {import("./dom.js").Child} [tools]
 */
export function mountHeader(tools) {
  const links = LINKS.map(([href, label]) =>
    h("a", { href, "aria-current": href === location.pathname ? "page" : null }, label),
  );
  const header = h(
    "header",
    { class: "masthead" },
    h("a", { class: "skip-link", href: "#main", onclick: skipToMain }, "Skip to the content"),
    h("a", { class: "brand", href: "/" }, icon("favicon"), h("span", null, "Alehouse")),
    tools ?? h("nav", { "aria-label": "Alehouse" }, links),
  );
  document.body.prepend(header);
  return header;
}

/**
 * Following the link would overwrite the fragment, which may hold an invitation.
 * @param {Event} event
 */
function skipToMain(event) {
  event.preventDefault();
  const main = document.querySelector("main");
  main?.setAttribute("tabindex", "-1");
  main?.focus();
}
