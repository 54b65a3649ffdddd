// One game by itself: step by step if it is over, and live if not.

import { api, messageOf, Refusal } from "../lib/api.js";
import { byId, fill, h } from "../lib/dom.js";
import { mountHeader, showDeadEnd } from "../lib/header.js";
import { recall, remember, takeFragment } from "../lib/storage.js";
import { embedGame } from "../play/embed.js";
import { nameTab } from "../play/prompt.js";
import { showReplay } from "./replay.js";

const id = location.pathname.split("/")[2];
const seat = new URLSearchParams(location.search).get("seat");
const token = takeFragment().get("token");
if (token) remember(`seat:${id}`, token);

function showLive() {
  const [heading, holder] = [h("h1", { class: "sr-only" }, "A game"), h("div")];
  fill(byId("main"), heading, holder);
  embedGame(holder, id, {
    token: recall(`seat:${id}`, null),
    onGame({ title, players }) {
      heading.textContent = `${title}: ${players.map(({ name }) => name).join(" against ")}`;
      nameTab(heading.textContent);
    },
  });
}

mountHeader();
try {
  const told = await api(`/api/games/${id}/steps${seat === null ? "" : `?${new URLSearchParams({ seat })}`}`);
  await showReplay(id, told);
} catch (error) {
  if (error instanceof Refusal && error.code === "conflict") showLive();
  else showDeadEnd("No game to show", messageOf(error));
}
