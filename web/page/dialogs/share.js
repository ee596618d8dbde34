// The puzzle in hand as a link, a picture or a file.
/** @import { PuzzleRecord } from "../model/types.js" */
/** @import { Output } from "../online/api.js" */
import { asSentence } from "../model/words.js";
import { addressText } from "../online/address.js";
import { askForFile, offers } from "../online/api.js";
import { button, buttonRow, field } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { html, refill } from "../ui/dom.js";
import { Errand } from "../ui/errand.js";
import { download } from "./form.js";

/** Each is a label, a command and its format. */
const TEXTS = [
  ["SudokuPad", "convert", "sudokupad"],
  ["f-puzzles", "convert", "fpuzzles"],
  ["One line", "convert", "line"],
];
const FILES = [
  ["PNG picture", "print", "png"],
  ["SVG picture", "print", "svg"],
  ["PDF", "print", "pdf"],
  ["Print", "print", "sheets"],
  ["Offline page", "print", "html"],
  ["DIMACS", "export", "cnf"],
  ["Linear program", "export", "lp"],
];

/** Whether this page's address means nothing on another computer. */
const isLocal = () => /^(|localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

/** Its link is one to play, also for a draft: the setter's screen would show the answer. */
export function openShareDialog(/** @type {PuzzleRecord} */ record) {
  const errand = new Errand();
  const status = html("p", { role: "status" });
  const text = html("input", { type: "text", readonly: true, onfocus: (event) => event.target.select() });
  const ownLink = new URL(addressText({ screen: "play", record }), location.href).href;
  text.value = ownLink;

  async function copy(/** @type {string} */ value) {
    text.value = value.trim();
    try {
      await navigator.clipboard.writeText(text.value);
      refill(status, "Copied.");
    } catch {
      text.focus();
      refill(status, "Selected, for you to copy.");
    }
  }

  /**
   * @param {string[]} offer
   * @param {(file: Blob, format: string) => unknown} use
   */
  function offerButton([label, command, format], use) {
    const { puzzle, rules, note } = record;
    const question = { input: JSON.stringify({ puzzle, rules, note }), format };
    return button(label, () =>
      errand.run(
        (signal) => askForFile(command, question, signal),
        (file) => use(file, format),
        (message) => refill(status, asSentence(message)),
      ),
    );
  }

  function save(/** @type {Output} */ file, /** @type {string} */ format) {
    download(file, `puzzle.${format}`);
    refill(status, !file.print && `Saved as puzzle.${format}.`);
  }

  const dialog = openDialog(
    "Share",
    html("h3", {}, "Copy"),
    buttonRow(
      TEXTS.map((offer) => offerButton(offer, async (file) => copy(await file.text()))),
      button("This page's address", () => copy(ownLink)),
    ),
    field("Link or text", text),
    isLocal() &&
      html(
        "p",
        { class: "caution" },
        "This page's address works only on this computer. Others can paste it into their own Windoku, or play a SudokuPad link.",
      ),
    html("h3", {}, "Download"),
    buttonRow(
      FILES.filter(([, command, format]) => offers(command, "format", format)).map((offer) =>
        offerButton(offer, save),
      ),
    ),
    status,
  );
  dialog.addEventListener("close", () => errand.cancel());
}
