// The player's preferences, and their dialog.
import { checkbox, field, select } from "./controls.js";
import { openDialog } from "./dialog.js";
import { recall, remember } from "./storage.js";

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

export function changeSettings(/** @type {Partial<typeof settings>} */ changes) {
  remember("settings", Object.assign(settings, changes));
  document.documentElement.dataset.theme = settings.theme;
  dispatchEvent(new Event("settings"));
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
    settingSwitch("timer", "Show the timer"),
    settingSwitch("clashes", "Show clashes"),
    settingSwitch("equalDigits", "Show equal digits"),
    settingSwitch("peers", "Shade the cells that the selected cell sees"),
    settingSwitch("tidyMarks", "A digit rubs out the marks that it sees"),
    settingSwitch("marksBind", "Hints take a cell's marks as all that it can be"),
    further,
  );
}
