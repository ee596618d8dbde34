// Forms made from a command's own flags, whose work shows progress and can be cancelled.
/** @import { Catalogue } from "../model/types.js" */
/** @import { Output, Progress } from "../online/api.js" */
/** @import { Children } from "../ui/dom.js" */
import { asSentence, choiceText } from "../model/words.js";
import { button, buttonRow, checkbox, field, select, setAvailable } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { html, refill } from "../ui/dom.js";
import { Errand } from "../ui/errand.js";
import { clearWarning } from "../ui/notices.js";

/** @typedef {Record<string, string | true>} Values Those that are not empty, by their controls' names. */

/** A switch's value in a form, which no one can type. */
const SWITCHED_ON = "\t";

const LANGUAGES = new Intl.DisplayNames("en", { type: "language" });
/** @type {Record<string, string | undefined>} */
const EXAMPLES = {
  clues: "24, or 20-25",
  rating: "3.0-3.4",
  effort: "2000-4000",
  allow: "naked pair, X-wing",
  seed: "random",
  "time-limit": "60 seconds",
};

/**
 * @param {Catalogue} catalogue
 * @param {string} command
 * @param {Record<string, string>} labels By the names of the flags to show.
 * @param {Values} values
 */
export function flagFields(catalogue, command, labels, values) {
  const flags = catalogue.commands.find(({ name }) => name === command)?.flags ?? [];
  const fields = Object.entries(labels).map(([name, label]) => {
    const flag = flags.find((other) => other.name === name);
    if (!flag) throw new Error(`${command} has no flag ${name}`);
    const attributes = { name, title: asSentence(flag.help) };
    if (!flag.value) return checkbox(label, { ...attributes, value: SWITCHED_ON, checked: name in values });
    if (!flag.choices) {
      const placeholder = flag.default ?? EXAMPLES[name];
      return field(label, html("input", { ...attributes, type: "text", placeholder, value: values[name] }));
    }
    const options = flag.choices.map((choice) => [
      choice,
      (name === "language" && LANGUAGES.of(choice)) || choiceText(choice),
    ]);
    return field(
      label,
      select(
        attributes,
        flag.default ? options : [["", "Any"], ...options],
        `${values[name] ?? flag.default}`,
      ),
    );
  });
  return html("div", { class: "fields" }, fields);
}

export function progressText(/** @type {Progress} */ { seconds, nearest_clues: nearest }) {
  return `Searching for ${Math.floor(seconds)} s${nearest ? `; the nearest so far has ${nearest} clues` : ""}`;
}

export function download(/** @type {Output} */ file, /** @type {string} */ name) {
  if (file.print) return file.print();
  const address = URL.createObjectURL(file);
  html("a", { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

/**
 * @template Answer
 * @param {object} task
 * @param {string} task.title
 * @param {string} task.verb
 * @param {(values: Values, signal: AbortSignal, tell: (text: string, share?: number) => void) => Promise<Answer>} task.work
 * @param {(answer: Answer) => void} task.use
 * @param {Children} children
 */
export function openTaskDialog({ title, verb, work, use }, ...children) {
  const errand = new Errand();
  const status = html("p", { role: "status" });
  const bar = html("progress", { hidden: true, "aria-label": "Progress" });
  const start = html("button", { class: "primary" }, verb);
  const cancel = button("Cancel", () => rest("Cancelled."), { hidden: true });

  /** The first button stays where it is, so that its second click cannot cancel. */
  function showWorking(/** @type {boolean} */ isWorking) {
    bar.hidden = cancel.hidden = !isWorking;
    setAvailable(start, !isWorking);
  }

  function rest(/** @type {string} */ text) {
    errand.cancel();
    refill(status, text);
    showWorking(false);
    start.focus();
  }

  function tell(/** @type {string} */ text, /** @type {number | undefined} */ share) {
    if (status.textContent !== text) refill(status, text);
    if (share === undefined) bar.removeAttribute("value");
    else bar.value = share;
  }

  function submit(/** @type {Event} */ event) {
    event.preventDefault();
    if (!bar.hidden) return;
    const entries = [...new FormData(form)].map(([name, value]) => [
      name,
      value === SWITCHED_ON || String(value).trim(),
    ]);
    const values = Object.fromEntries(entries.filter(([, value]) => value));
    showWorking(true);
    clearWarning();
    tell("Working…", undefined);
    const finish = (/** @type {Answer} */ answer) => {
      dialog.close();
      use(answer);
    };
    errand.run(
      (signal) => work(values, signal, tell),
      finish,
      (message) => rest(asSentence(message)),
    );
  }

  const form = html(
    "form",
    { class: "stack", onsubmit: submit },
    ...children,
    html("footer", {}, buttonRow(start, bar, cancel, status)),
  );
  const dialog = openDialog(title, form);
  dialog.addEventListener("close", () => errand.cancel());
}
