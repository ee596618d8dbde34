// The player's preferences, and their dialog.
import { button, checkbox, field, select } from "./controls.js";
import { openDialog } from "./dialog.js";
import { html } from "./dom.js";
import { openHelp } from "./frame.js";
import { recall, remember, watchStorage } from "./storage.js";

const DEFAULT_SETTINGS = {
  theme: "auto",
  timer: true,
  clashes: true,
  equalDigits: true,
  peers: false,
  tidyMarks: true,
  marksBind: true,
  hiddenWindows: true,
  trueDigits: true,
};

/** @typedef {Exclude<keyof typeof DEFAULT_SETTINGS, "theme">} Switch */

/** @type {typeof DEFAULT_SETTINGS} */
export const settings = { ...DEFAULT_SETTINGS, ...recall("settings") };
document.documentElement.dataset.theme = settings.theme;

/** @type {((changed: string[]) => void)[]} */
const settingsWatchers = [];

/** Calls `listener` with the names of the settings that this tab or another has changed. */
export function watchSettings(/** @type {(changed: string[]) => void} */ listener) {
  settingsWatchers.push(listener);
}

function adoptSettings(/** @type {Record<string, unknown>} */ values) {
  const changed = Object.entries(settings).filter(
    ([name, value]) => name in values && values[name] !== value,
  );
  Object.assign(settings, values);
  document.documentElement.dataset.theme = settings.theme;
  for (const listener of settingsWatchers) listener(changed.map(([name]) => name));
}

watchStorage((key) => key === "settings" && adoptSettings(recall(key) ?? {}));

export function changeSettings(/** @type {Partial<typeof settings>} */ changes) {
  remember("settings", { ...settings, ...changes });
  adoptSettings(changes);
}

/**
 * @param {Switch} key
 * @param {string} label
 */
export function settingSwitch(key, label) {
  return checkbox(label, {
    checked: settings[key],
    onchange: (event) => changeSettings({ [key]: event.target.checked }),
  });
}

/** @param {HTMLElement[]} further Switches that only some pages have. */
export function openSettings(...further) {
  const themes = [
    ["auto", "As the system"],
    ["light", "Light"],
    ["dark", "Dark"],
  ];
  openDialog(
    "Settings",
    field(
      "Theme",
      select({ onchange: (event) => changeSettings({ theme: event.target.value }) }, themes, settings.theme),
    ),
    html(
      "div",
      {},
      settingSwitch("timer", "Show the timer"),
      settingSwitch("clashes", "Show clashes"),
      settingSwitch("equalDigits", "Show equal digits"),
      settingSwitch("peers", "Shade the cells that the selected cell sees"),
      settingSwitch("tidyMarks", "A digit hides the marks that it sees"),
      settingSwitch("marksBind", "Hints take a cell's marks as all that it can be"),
      further,
    ),
    button("How to play", openHelp, { icon: "help" }),
  );
}
