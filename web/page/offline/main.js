// The file that `print -o FILE.html` writes: a collection, played with no server.
/** @import { PuzzleRecord, RulesRecord } from "../model/types.js" */
/** @import { StoredStep } from "./stored-adviser.js" */
import { Rules } from "../model/rules.js";
import { gradeText } from "../model/words.js";
import { standingOf } from "../play/game.js";
import { Player } from "../play/player.js";
import { button, icon, iconButton, setAvailable } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { html } from "../ui/dom.js";
import { buildFrame } from "../ui/frame.js";
import { openSettings } from "../ui/settings.js";
import { recall, remember } from "../ui/storage.js";
import { storedAdviser } from "./stored-adviser.js";

/** @typedef {PuzzleRecord & {rules: string, chapter: string, solution: string, steps: StoredStep[]}} StoredPuzzle */

/** @type {{title: string, rules: Record<string, RulesRecord>, puzzles: StoredPuzzle[]}} */
const collection = JSON.parse(document.getElementById("collection")?.textContent ?? "");
const puzzles = collection.puzzles.map((puzzle, index) => ({
  ...puzzle,
  note: puzzle.note || `Puzzle ${index + 1}`,
}));
const placeKey = `place:${puzzles[0].puzzle}`;

/** The address holds the puzzle's number. */
function addressedIndex() {
  const number = Number(location.hash.slice(1) || recall(placeKey));
  return puzzles[number - 1] ? number - 1 : 0;
}

let current = addressedIndex();
const rulesAt = (/** @type {number} */ index) => new Rules(collection.rules[puzzles[index].rules]);

function turnTo(/** @type {number} */ index) {
  if (puzzles[index]) location.hash = `${index + 1}`;
}

function openContents() {
  const entry = (/** @type {(typeof puzzles)[0]} */ puzzle, /** @type {number} */ index) => {
    const standing = standingOf(puzzle);
    const link = html(
      "a",
      { href: `#${index + 1}`, "aria-current": index === current, onclick: () => dialog.close() },
      html("span", { dir: "auto" }, puzzle.note),
      html("span", { class: "muted" }, [gradeText(puzzle), standing].filter(Boolean).join(" · ")),
      standing === "solved" && icon("check"),
    );
    const opensChapter = puzzle.chapter && puzzle.chapter !== puzzles[index - 1]?.chapter;
    return html("li", {}, opensChapter && html("h3", { dir: "auto" }, puzzle.chapter), link);
  };
  const dialog = openDialog("Puzzles", html("ul", { class: "entries" }, puzzles.map(entry)));
}

const earlier = iconButton("Previous puzzle", "previous", () => turnTo(current - 1));
const later = iconButton("Following puzzle", "next", () => turnTo(current + 1));
const contents = button("", openContents, { title: "All puzzles" });
const player = new Player(
  puzzles[current],
  rulesAt(current),
  storedAdviser(() => puzzles[current]),
  () => (current + 1 < puzzles.length ? turnTo(current + 1) : openContents()),
);

function showPlace() {
  contents.textContent = `${current + 1} of ${puzzles.length}`;
  setAvailable(earlier, current > 0);
  setAvailable(later, current + 1 < puzzles.length);
  remember(placeKey, current + 1);
  location.replace(`#${current + 1}`);
}

addEventListener("hashchange", () => {
  if (addressedIndex() === current) return;
  current = addressedIndex();
  player.open(puzzles[current], rulesAt(current));
  showPlace();
});

document.title = collection.title;
const settingsButton = iconButton("Settings", "settings", openSettings);
buildFrame(collection.title, [earlier, contents, later], [settingsButton]).append(player.element);
showPlace();
