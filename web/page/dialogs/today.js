// The puzzles of today and of the days before, the streak, and the best times.
import { dayBefore, dayText, today } from "../model/days.js";
import { capitalised, clockText, counted } from "../model/words.js";
import { GRADES, puzzlesOn, streak } from "../online/daily.js";
import { bestTimes, standingOf } from "../play/records.js";
import { field, icon } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { dress, html, refill } from "../ui/dom.js";

const WEEK = [6, 5, 4, 3, 2, 1, 0];

function bestTimesView() {
  const rows = Object.entries(bestTimes())
    .sort(([one], [other]) => one.localeCompare(other))
    .flatMap(([kind, best]) => [html("dt", {}, kind), html("dd", {}, best && clockText(best.seconds))]);
  return (
    rows.length > 0 && [
      html("h3", {}, "Best times, with no help"),
      html("dl", { class: "facts times" }, rows),
    ]
  );
}

export function openTodayDialog(/** @type {(day: string, grade: string) => void} */ onChoose) {
  const days = WEEK.map((back) => dayBefore(today(), back));
  const week = days.map((day) => {
    const isSolved = Object.values(puzzlesOn(day)).some((record) => standingOf(record) === "solved");
    return html(
      "button",
      { type: "button", title: `${dayText(day)}${isSolved ? ", solved" : ""}`, onclick: () => show(day) },
      html("small", {}, dayText(day, { weekday: "short" })),
      isSolved ? icon("check") : dayText(day, { day: "numeric" }),
    );
  });
  const calendar = html("input", {
    type: "date",
    required: true,
    min: "2000-01-01",
    max: today(),
    onchange: ({ target }) => target.validity.valid && show(target.value),
  });
  const puzzles = html("div");

  function entryOf(/** @type {string} */ day, /** @type {string} */ grade) {
    const standing = grade in puzzlesOn(day) && standingOf(puzzlesOn(day)[grade]);
    const choose = () => {
      dialog.close();
      onChoose(day, grade);
    };
    const face = [
      html("span", {}, capitalised(grade)),
      html("span", { class: "muted" }, standing),
      icon(standing === "solved" ? "check" : "next"),
    ];
    return html("li", {}, html("button", { type: "button", onclick: choose }, face));
  }

  function show(/** @type {string} */ day) {
    if (calendar.value !== day) calendar.value = day;
    week.forEach((control, index) => dress(control, { "aria-pressed": days[index] === day }));
    const entries = GRADES.map((grade) => entryOf(day, grade));
    refill(
      puzzles,
      html("h3", {}, dayText(day, { dateStyle: "full" })),
      html("ul", { class: "entries" }, entries),
    );
  }

  show(today());
  const run = streak();
  const dialog = openDialog(
    "Today's puzzles",
    html("p", {}, run ? `Your streak is ${counted(run, "day")}.` : "Solve one on its day to start a streak."),
    html("div", { class: "week", role: "group", "aria-label": "The last seven days" }, week),
    puzzles,
    field("An earlier day", calendar),
    bestTimesView(),
  );
}
