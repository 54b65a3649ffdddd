// The page of one game's rules.

import { playButton } from "../front/solo.js";
import { messageOf } from "../lib/api.js";
import { byId, fill, h } from "../lib/dom.js";
import { fan } from "../lib/fan.js";
import { mountHeader, showDeadEnd } from "../lib/header.js";
import { fetchRules, rulesSheet } from "./sheet.js";

mountHeader();
try {
  const rules = await fetchRules(location.pathname.split("/")[2]);
  document.title = `How to play ${rules.title} · Alehouse`;
  const ways = [
    playButton(rules),
    h("a", { class: "button", href: `/host?game=${rules.name}` }, "Host a table"),
  ];
  fill(
    byId("main"),
    h(
      "div",
      { class: "rules-head" },
      fan(rules.name),
      h(
        "div",
        { class: "stack" },
        h("h1", null, `How to play ${rules.title}`),
        h("div", { class: "row" }, ways),
      ),
    ),
    h("div", { class: "parchment" }, rulesSheet(rules, "h2")),
  );
} catch (error) {
  showDeadEnd("No rules to show", messageOf(error));
}
