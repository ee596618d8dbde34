// A graded book: new puzzles of each difficulty, a chapter each, as a PDF or as a page that plays offline.
/** @import { Rules } from "../model/rules.js" */
/** @import { Catalogue } from "../model/types.js" */
import { capitalised } from "../model/words.js";
import { ask, askForFile } from "../online/api.js";
import { field, select } from "../ui/controls.js";
import { html } from "../ui/dom.js";
import { recall, remember } from "../ui/storage.js";
import { download, flagFields, generatorRulesPicker, openTaskDialog } from "./form.js";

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
];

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
  const paper = html(
    "fieldset",
    {},
    html("legend", {}, "On paper"),
    flagFields(catalogue, "print", PAPER_CHOICES, earlier),
  );
  const format = select(
    { name: "format", onchange: () => (paper.disabled = paper.hidden = format.value !== "pdf") },
    FORMATS,
  );

  /** @type {Parameters<typeof openTaskDialog<Blob>>[0]["work"]} */
  async function work(values, signal, tell) {
    remember("choices:book", values);
    const wanted = grades.map((difficulty) => ({ difficulty, count: Number(values[difficulty] ?? 0) }));
    const total = wanted.reduce((sum, { count }) => sum + count, 0);
    if (total < 1 || total > catalogue.most_puzzles)
      throw new Error(`A book takes 1 to ${catalogue.most_puzzles} puzzles`);
    const chapters = [];
    let done = 0;
    for (const { difficulty, count } of wanted.filter((grade) => grade.count)) {
      const question = {
        difficulty,
        count,
        symmetry: values.symmetry,
        "time-limit": catalogue.most_seconds,
        rules: picker.name(),
        engine: "hybrid",
      };
      const records = await ask("generate", question, signal, ({ finished }) =>
        tell(`Making puzzle ${done + finished + 1} of ${total}`, (done + finished) / total),
      );
      done += count;
      const lines = records.map((record) => JSON.stringify({ puzzle: record.puzzle, rules: record.rules }));
      chapters.push({ title: capitalised(difficulty), text: lines.join("\n") });
    }
    tell("Laying out the book");
    const flags = Object.entries(values).filter(([name]) => ![...grades, "symmetry"].includes(name));
    return askForFile("print", { ...Object.fromEntries(flags), input: chapters, engine: "hybrid" }, signal);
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
