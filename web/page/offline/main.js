// The file that `print -o FILE.html` writes: a collection, played with no server.
/** @import { PuzzleRecord, RulesRecord } from "../model/types.js" */
/** @import { StoredStep } from "./stored-adviser.js" */
import { dayIn, dayText, today } from "../model/days.js";
import { Rules } from "../model/rules.js";
import { gradeText } from "../model/words.js";
import { standingOf } from "../play/records.js";
import { Player } from "../play/player.js";
import { button, icon, iconButton, setAvailable } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { html } from "../ui/dom.js";
import { buildFrame } from "../ui/frame.js";
import { openSettings } from "../ui/settings.js";
import { recall, remember } from "../ui/storage.js";
import { storedAdviser } from "./stored-adviser.js";

/** @typedef {PuzzleRecord & {rules: string, chapter: string, solution: string, steps: StoredStep[]}} StoredPuzzle */

/**
 * @type {{title: string, author: string, first_number: number, rules: Record<string, RulesRecord>, puzzles:
 *     StoredPuzzle[]}}
 */
const collection = JSON.parse(document.getElementById("collection")?.textContent ?? "");
const numberAt = (/** @type {number} */ index) => collection.first_number + index;
const puzzles = collection.puzzles.map((puzzle, index) => ({
  ...puzzle,
  note: puzzle.note || `Puzzle ${numberAt(index)}`,
}));
const placeKey = `place:${puzzles[0].puzzle}`;

/** If every note has a date, each puzzle waits for its day. */
const days = puzzles.map(({ note }) => dayIn(note) ?? "");
const isDated = days.every(Boolean);
const dueIndices = () => [...puzzles.keys()].filter((index) => !isDated || days[index] <= today());

function homeIndex() {
  if (!isDated) return puzzles[recall(placeKey) - 1] ? recall(placeKey) - 1 : 0;
  return dueIndices().reduce((latest, index) => (days[index] > days[latest] ? index : latest));
}

/** The address holds the puzzle's number. */
function addressedIndex() {
  const index = Number(location.hash.slice(1)) - collection.first_number;
  return dueIndices().includes(index) ? index : homeIndex();
}

let current = 0;
const rulesAt = (/** @type {number} */ index) => new Rules(collection.rules[puzzles[index].rules]);

/** The puzzle before (-1) or after (1) the one in hand. */
const neighbour = (/** @type {number} */ direction) =>
  dueIndices()[dueIndices().indexOf(current) + direction];

function turn(/** @type {number} */ direction) {
  if (neighbour(direction) !== undefined) location.hash = `${numberAt(neighbour(direction))}`;
}

function openContents() {
  const entry = (/** @type {number} */ index) => {
    const puzzle = puzzles[index];
    const standing = standingOf(puzzle);
    const link = html(
      "a",
      { href: `#${numberAt(index)}`, "aria-current": index === current, onclick: () => dialog.close() },
      html("span", { dir: "auto" }, puzzle.note),
      html("span", { class: "muted" }, [gradeText(puzzle), standing].filter(Boolean).join(" · ")),
      standing === "solved" && icon("check"),
    );
    const opensChapter = puzzle.chapter && puzzle.chapter !== puzzles[index - 1]?.chapter;
    return html("li", {}, opensChapter && html("h3", { dir: "auto" }, puzzle.chapter), link);
  };
  // The bar has no room for an author, and on a phone none for a subtitle.
  const credits = [collection.title, collection.author].filter(Boolean).join(" · ");
  const dialog = openDialog(
    "Puzzles",
    html("p", { class: "muted", dir: "auto" }, credits),
    html("ul", { class: "entries" }, dueIndices().map(entry)),
  );
  dialog.querySelector("[aria-current=true]")?.scrollIntoView({ block: "center" });
}

function play() {
  current = addressedIndex();
  const earlier = iconButton("Previous puzzle", "previous", () => turn(-1));
  const later = iconButton("Following puzzle", "next", () => turn(1));
  const contents = button("", openContents, { title: "All puzzles" });
  const player = new Player(puzzles[current], rulesAt(current), {
    adviser: storedAdviser(() => puzzles[current]),
    onNext: () => (neighbour(1) === undefined ? openContents() : turn(1)),
  });

  function showPlace() {
    contents.textContent = `${dueIndices().indexOf(current) + 1} of ${dueIndices().length}`;
    setAvailable(earlier, neighbour(-1) !== undefined);
    setAvailable(later, neighbour(1) !== undefined);
    // A bookmark of a dated collection is to open at its own day.
    if (isDated) return;
    remember(placeKey, current + 1);
    location.replace(`#${numberAt(current)}`);
  }

  addEventListener("hashchange", () => {
    if (addressedIndex() === current) return;
    current = addressedIndex();
    player.open(puzzles[current], rulesAt(current));
    showPlace();
  });

  const settingsButton = iconButton("Settings", "settings", openSettings);
  buildFrame(collection.title, [earlier, contents, later], [settingsButton]).append(player.element);
  showPlace();
}

document.title = collection.title;
if (dueIndices().length) play();
else {
  const first = dayText([...days].sort()[0], { dateStyle: "long" });
  buildFrame(collection.title, [], []).append(
    html("p", { class: "waiting" }, `The first puzzle comes on ${first}.`),
  );
}
