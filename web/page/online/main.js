// The page that `windoku serve` shows.
import { isTyping } from "../board/keypad.js";
import { html } from "../ui/dom.js";
import { Errand } from "../ui/errand.js";
import { banner } from "../ui/notices.js";
import { askForCatalogue, rulesNamed } from "./api.js";
import { App } from "./app.js";

/** A puzzle may be pasted or dropped anywhere. */
function acceptPuzzles(/** @type {App} */ app) {
  const take = async (/** @type {Event} */ event, /** @type {DataTransfer | null} */ data) => {
    if (isTyping(event) || !data) return;
    event.preventDefault();
    app.open(data.files.length ? await data.files[0].text() : data.getData("text"));
  };
  document.addEventListener("paste", (event) => take(event, event.clipboardData));
  document.addEventListener("drop", (event) => take(event, event.dataTransfer));
  document.addEventListener("dragover", (event) => event.preventDefault());
}

document.body.append(html("main", {}, banner));
new Errand().run(
  () => Promise.all([askForCatalogue(), rulesNamed()]),
  ([catalogue, rules]) => acceptPuzzles(new App(catalogue, rules)),
);
