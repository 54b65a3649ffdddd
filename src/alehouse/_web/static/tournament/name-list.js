// Entering a pasted or saved list of names. The organiser sees how it was read before anyone is entered.

import { api, messageOf, Refusal } from "../lib/api.js";
import { formDialog } from "../lib/dialogs.js";
import { fill, h } from "../lib/dom.js";
import { field, select } from "../lib/forms.js";
import { toast } from "../lib/notices.js";
import { count } from "../lib/words.js";

const MOST_BYTES = 262_144;
const TYPING_MS = 350;

/** @param {import("./visit.js").Visit} visit */
export function addNames(visit) {
  const pasted = h("textarea", { rows: 6, spellcheck: "false" });
  const file = h("input", { type: "file", accept: ".txt,.csv,.tsv,.xlsx,text/*" });
  const kind = select(
    [
      ["", "People"],
      ["random", "Random bots"],
      ["regular", "Regular bots"],
      ["expert", "Expert bots"],
    ],
    "",
  );
  const preview = h("div", { class: "stack preview" });
  let typing = 0;
  let asked = 0;

  /**
   * @param {boolean} isPreview
   * @returns {Promise<{new: string[], entered: string[]}>}
   */
  async function send(isPreview) {
    const body = file.files?.[0] ?? new Blob([pasted.value]);
    if (body.size > MOST_BYTES)
      throw new Refusal("limit", `A list of names may have at most ${MOST_BYTES / 1024} KB.`);
    const query = new URLSearchParams({ preview: `${isPreview}`, ...(kind.value && { bot: kind.value }) });
    return api(`${visit.path}/names?${query}`, { body, token: visit.keys.token });
  }

  async function showPreview() {
    const turn = ++asked;
    const isEmpty = !file.files?.length && !pasted.value.trim();
    const shown = isEmpty
      ? []
      : await send(true).then(asRead, (error) => [
          h("p", { class: "problem", role: "status" }, messageOf(error)),
        ]);
    if (turn === asked) fill(preview, shown);
  }

  pasted.addEventListener("input", () => {
    file.value = "";
    clearTimeout(typing);
    typing = setTimeout(showPreview, TYPING_MS);
  });
  file.addEventListener("change", () => {
    pasted.value = "";
    return showPreview();
  });
  return formDialog(
    { title: "Add a list of names", action: "Enter them" },
    [
      field("Paste the names", pasted, "One on each line, or copied from a spreadsheet."),
      field("Or choose a file", file, "Text, CSV or Excel (.xlsx)."),
      preview,
      field("They are", kind, "A person takes their place by opening the invitation and typing their name."),
    ],
    async () => {
      clearTimeout(typing);
      asked++;
      fill(preview);
      const added = (await send(false)).new.length;
      setTimeout(() => toast(`${count(added, "name")} entered.`));
    },
  );
}

/** @param {{new: string[], entered: string[]}} names */
function asRead(names) {
  const skipped = names.entered.length
    ? ` ${count(names.entered.length, "other has", "others have")} entered already.`
    : "";
  return [
    h("p", { class: "good", role: "status" }, `${count(names.new.length, "new name")}.${skipped}`),
    h(
      "ol",
      { tabindex: 0, "aria-label": "The names as read" },
      names.new.map((name) => h("li", null, h("bdi", null, name))),
    ),
  ];
}
