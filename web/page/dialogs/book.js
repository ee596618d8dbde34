// A graded book: new puzzles of each difficulty, a chapter each, as a PDF or as a page that plays offline.
/** @import { Rules } from "../model/rules.js" */
/** @import { Catalogue, PuzzleRecord } from "../model/types.js" */
import { capitalised } from "../model/words.js";
import { ask, askForFile, offers } from "../online/api.js";
import { field, select } from "../ui/controls.js";
import { html } from "../ui/dom.js";
import { clearWarning } from "../ui/notices.js";
import { recall, remember } from "../ui/storage.js";
import { download, flagFields, openTaskDialog } from "./form.js";
import { generatorRulesPicker } from "./rules-picker.js";

const FIRST_CHOICES = {
  title: "Windoku",
  easy: "10",
  medium: "10",
  hard: "10",
  symmetry: "rotate180",
  answers: true,
};
const PAPER_CHOICES = {
  paper: "Paper",
  "per-page": "Puzzles a page",
  language: "Language",
  answers: "Answers",
  "how-to": "How to play",
  contents: "Contents",
};
const FORMATS = [
  ["pdf", "PDF, to print"],
  ["html", "Web page, to play offline"],
  ["sheets", "Print or PDF"],
];

const textOf = (/** @type {PuzzleRecord[]} */ records) =>
  records.map(({ puzzle, rules }) => JSON.stringify({ puzzle, rules })).join("\n");

/**
 * @param {Catalogue} catalogue
 * @param {Rules} rules
 */
export function openBookDialog(catalogue, rules) {
  const earlier = recall("choices:book") ?? FIRST_CHOICES;
  const picker = generatorRulesPicker(rules);
  const grades =
    catalogue.commands.flatMap(({ flags }) => flags).find(({ name }) => name === "difficulty")?.choices ?? [];
  const counts = grades.map((name) =>
    field(
      capitalised(name),
      html("input", { type: "number", name, min: 0, max: catalogue.most_puzzles, value: earlier[name] ?? 0 }),
    ),
  );
  const paperChoices = Object.entries(PAPER_CHOICES).filter(([flag]) => offers("print", flag));
  const paper = html(
    "fieldset",
    {},
    html("legend", {}, "On paper"),
    flagFields(catalogue, "print", Object.fromEntries(paperChoices), earlier),
  );
  const showPaper = () => (paper.hidden = format.value === "html");
  const formats = FORMATS.filter(([name]) => offers("print", "format", name));
  const format = select({ name: "format", onchange: showPaper }, formats, earlier.format);
  showPaper();

  /** @type {Parameters<typeof openTaskDialog<Blob>>[0]["work"]} */
  async function work(values, signal, tell) {
    remember("choices:book", values);
    const wanted = grades.map((difficulty) => ({ difficulty, count: Number(values[difficulty] ?? 0) }));
    const total = wanted.reduce((sum, { count }) => sum + count, 0);
    if (total < 1 || total > catalogue.most_puzzles)
      throw new Error(`A book takes 1 to ${catalogue.most_puzzles} puzzles`);
    const names = ["title", "format", ...(paper.hidden ? [] : Object.keys(PAPER_CHOICES))];
    const flags = { ...Object.fromEntries(names.map((name) => [name, values[name]])), engine: "hybrid" };
    const making = { symmetry: values.symmetry, rules: picker.name(), engine: "hybrid" };
    // A book of one quick puzzle finds any fault in the form before the long work.
    const trial = await ask("generate", making, signal);
    await askForFile("print", { ...flags, input: textOf(trial) }, signal);
    clearWarning();

    const chapters = [];
    let done = 0;
    for (const { difficulty, count } of wanted.filter((grade) => grade.count)) {
      const question = { ...making, difficulty, count, "time-limit": catalogue.most_seconds };
      const records = await ask("generate", question, signal, ({ finished }) =>
        tell(`Making puzzle ${done + finished + 1} of ${total}`, (done + finished) / total),
      );
      done += count;
      chapters.push({ title: capitalised(difficulty), text: textOf(records) });
    }
    tell("Laying out the book");
    return askForFile("print", { ...flags, input: chapters }, signal);
  }

  openTaskDialog(
    {
      title: "Make a book",
      verb: "Make the book",
      work,
      use: (file) => download(file, `book.${format.value}`),
    },
    flagFields(catalogue, "print", { title: "Title" }, earlier),
    html(
      "fieldset",
      {},
      html("legend", {}, "Puzzles in each chapter"),
      html("div", { class: "fields narrow" }, counts),
    ),
    html(
      "div",
      { class: "fields" },
      flagFields(catalogue, "generate", { symmetry: "Symmetry" }, earlier),
      field("Kind of file", format),
    ),
    picker.element,
    paper,
  );
}
