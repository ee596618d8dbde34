// What a full grid is told.
/** @import { Children } from "../ui/dom.js" */
/** @import { Game } from "./game.js" */
import { clockText, counted, listed } from "../model/words.js";
import { card } from "../ui/controls.js";
import { html } from "../ui/dom.js";
import { settings } from "../ui/settings.js";
import { bestTimes, kindOf } from "./records.js";

export function endingText(/** @type {Game} */ { isSolved, round: { seconds, hints, sawPath } }) {
  if (!isSolved) return "The grid is full, but it breaks a rule. Check finds the cells.";
  const help = [hints && counted(hints, "hint"), sawPath && "a look at the path"].flatMap(
    (part) => part || [],
  );
  return `Finished${settings.timer ? ` in ${clockText(seconds)}` : ""}, with ${listed(help) || "no hints"}.`;
}

/**
 * @param {Game} game
 * @param {Record<string, string>} feats More figures to be proud of, by their names.
 * @param {Children} actions
 */
export function endingCard(game, feats, ...actions) {
  const words = html("p", {}, endingText(game));
  if (!game.isSolved) return card({ title: "Not yet", icon: "warning", tone: "bad" }, words);
  const best = bestTimes()[kindOf(game.record)];
  const isBest = best?.game === game.key && !game.sheet.round;
  const times = settings.timer && {
    [isBest ? "Your best time!" : "Time"]: clockText(game.round.seconds),
    ...(best && !isBest && { "Your best": clockText(best.seconds) }),
  };
  const figures = Object.entries({ ...times, ...feats }).map(([name, figure]) =>
    html("div", {}, html("dt", {}, name), html("dd", {}, figure)),
  );
  return card(
    { title: "Solved!", icon: "cup", tone: "good" },
    words,
    figures.length > 0 && html("dl", { class: "feats" }, figures),
    ...actions,
  );
}
