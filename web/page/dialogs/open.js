// A puzzle from text or a file in any format that the server reads, or one played before.
/** @import { PuzzleRecord } from "../model/types.js" */
import { parsePosition } from "../model/cells.js";
import { asSentence, counted, gradeText, rulesTitle } from "../model/words.js";
import { linkFault, screenIn } from "../online/address.js";
import { ask } from "../online/api.js";
import { standingOf } from "../play/records.js";
import { button, buttonRow, field } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { html, refill } from "../ui/dom.js";
import { Errand } from "../ui/errand.js";

/**
 * @param {string | undefined} text To read at once.
 * @param {PuzzleRecord[]} recent
 * @param {{onChoose: (record: PuzzleRecord) => void, onType: () => void}} listeners
 */
export function openOpenDialog(text, recent, { onChoose, onType }) {
  const errand = new Errand();
  const source = html("textarea", {
    rows: 5,
    spellcheck: "false",
    placeholder: "81 cells, nine rows, CSV, JSON or a link",
  });
  const status = html("p", { role: "status" });
  const found = html("div");
  const chooser = html("input", {
    type: "file",
    hidden: true,
    onchange: async (event) => read(await event.target.files[0]?.text()),
  });

  function leaveFor(/** @type {() => void} */ action) {
    dialog.close();
    action();
  }

  function entryOf(/** @type {PuzzleRecord} */ record, /** @type {number} */ index) {
    if (record.error)
      return html("li", { class: "refused" }, `Record ${index + 1} cannot be read: ${record.error}.`);
    const clues = counted(parsePosition(record.puzzle).digits.filter(Boolean).length, "clue");
    const facts = [gradeText(record), clues, standingOf(record)].filter(Boolean).join(" · ");
    const name = record.note || (record.rules ? rulesTitle(record.rules) : `Puzzle ${index + 1}`);
    const face = [html("span", { dir: "auto" }, name), html("span", { class: "muted" }, facts)];
    return html(
      "li",
      {},
      html("button", { type: "button", onclick: () => leaveFor(() => onChoose(record)) }, face),
    );
  }

  function list(/** @type {string} */ title, /** @type {PuzzleRecord[]} */ records) {
    refill(
      found,
      records.length > 0 && [html("h3", {}, title), html("ul", { class: "entries" }, records.map(entryOf))],
    );
  }

  function read(input = source.value) {
    source.value = input;
    const use = (/** @type {PuzzleRecord[]} */ records) => {
      const only = records.length === 1 ? records[0] : undefined;
      if (only && !only.error) return leaveFor(() => onChoose(only));
      if (only?.error && screenIn(input)) return refill(status, asSentence(linkFault(only.error)));
      refill(status, `Found ${counted(records.filter((record) => !record.error).length, "puzzle")}.`);
      list("In this text", records);
    };
    errand.run(
      (signal) => ask("convert", { input }, signal),
      use,
      (message) => refill(status, asSentence(message)),
    );
  }

  const dialog = openDialog(
    "Open a puzzle",
    field("Paste or type it here", source),
    buttonRow(
      button("Open", () => read(), { class: "primary" }),
      button("Choose a file", () => chooser.click()),
      button("Type it on the board", () => leaveFor(onType)),
      chooser,
    ),
    status,
    found,
  );
  dialog.addEventListener("close", () => errand.cancel());
  source.focus();
  list("Played before", recent);
  if (text) read(text);
}
