// `print` with no Cairo: the page's own boards, as a picture or as sheets for the browser's print dialog.
/** @import { PuzzleRecord } from "../page/model/types.js" */
/** @import { Output, Question } from "../page/online/api.js" */
/** @import { Figure } from "./pictures.js" */
import { ask, rulesNamed } from "../page/online/api.js";
import { button, buttonRow } from "../page/ui/controls.js";
import { openDialog } from "../page/ui/dialog.js";
import { html } from "../page/ui/dom.js";
import { boardOf, pngOf, svgOf } from "./pictures.js";

const ANSWERS_A_PAGE = 12;

export const PRINT_COMMAND = {
  name: "print",
  flags: [
    { name: "format", value: "KIND", help: "the kind of output", choices: ["sheets", "svg", "png"] },
    { name: "title", value: "TEXT", help: "the title at the top of each page" },
    { name: "per-page", value: "N", help: "puzzles on a page", choices: ["1", "2", "4", "6"], default: "4" },
    { name: "answers", value: "", help: "add the answers at the end" },
  ],
};

/**
 * @param {string} heading
 * @param {Figure[]} figures
 * @param {number} perPage
 * @param {boolean} showsAnswers
 */
function sheetsOf(heading, figures, perPage, showsAnswers) {
  const figureOf = (/** @type {Figure} */ figure) =>
    html("figure", {}, html("figcaption", { dir: "auto" }, figure.caption), boardOf(figure, showsAnswers));
  return Array.from({ length: Math.ceil(figures.length / perPage) }, (_, page) => {
    const shown = figures.slice(page * perPage, (page + 1) * perPage);
    const rules = new Set(showsAnswers ? [] : shown.map((figure) => figure.rules.description));
    return html(
      "section",
      { "data-per-page": perPage },
      html("h2", { dir: "auto" }, heading),
      html("div", {}, shown.map(figureOf)),
      [...rules].map((description) => html("p", {}, description)),
    );
  });
}

/** The sheets stay as long as the dialog, so that a print that went wrong can be done again. */
function showPrintDialog(/** @type {HTMLElement[]} */ sheets) {
  const paper = html("div", { class: "sheets" }, sheets);
  document.body.append(paper);
  openDialog(
    "Ready to print",
    html("p", {}, "Your browser’s print dialog chooses the paper, and can save a PDF."),
    html(
      "p",
      { class: "muted" },
      "These are the page’s own boards. The windoku program makes the typeset book, with a cover, contents and other languages.",
    ),
    buttonRow(button("Print", () => print(), { class: "primary" })),
  ).addEventListener("close", () => paper.remove());
  print();
}

/**
 * @param {Question} question
 * @param {AbortSignal} [signal]
 * @returns {Promise<Output>}
 */
export async function printed({ input, format, title, answers, "per-page": perPage }, signal) {
  const isBook = Array.isArray(input);
  const chapters = [];
  let count = 0;
  for (const chapter of isBook ? input : [{ text: input }]) {
    /** @type {PuzzleRecord[]} */
    const records = await ask(answers ? "solve" : "convert", { input: chapter.text }, signal);
    const figures = [];
    for (const { puzzle, solution, rules, note = "", error } of records) {
      if (error) throw new Error(error);
      figures.push({
        puzzle,
        solution,
        rules: await rulesNamed(rules),
        caption: isBook ? `${++count}` : note,
      });
    }
    chapters.push({ title: chapter.title, figures });
  }
  const all = chapters.flatMap(({ figures }) => figures);
  if (format === "svg") return svgOf(all[0]);
  if (format === "png") return pngOf(all[0]);

  const heading = (/** @type {string} */ part) => [title, part].filter(Boolean).join(" · ");
  const sheets = [
    ...chapters.flatMap((chapter) =>
      sheetsOf(heading(chapter.title), chapter.figures, Number(perPage ?? 1), false),
    ),
    ...sheetsOf(heading("Answers"), answers ? all : [], ANSWERS_A_PAGE, true),
  ];
  return Object.assign(new Blob(), { print: () => showPrintDialog(sheets) });
}
