// The two screens, and the way from an address or a puzzle to one of them.
/** @import { Rules } from "../model/rules.js" */
/** @import { Catalogue, PuzzleRecord } from "../model/types.js" */
/** @import { Purpose } from "../set/setter.js" */
/** @import { Address } from "./address.js" */
import { openBookDialog } from "../dialogs/book.js";
import { openGenerateDialog } from "../dialogs/generate.js";
import { openOpenDialog } from "../dialogs/open.js";
import { openShareDialog } from "../dialogs/share.js";
import { likeRules } from "../dialogs/rules-picker.js";
import { openTodayDialog } from "../dialogs/today.js";
import { today } from "../model/days.js";
import { Player } from "../play/player.js";
import { gameKey } from "../play/records.js";
import { Setter } from "../set/setter.js";
import { button, iconButton } from "../ui/controls.js";
import { dress } from "../ui/dom.js";
import { Errand } from "../ui/errand.js";
import { buildFrame } from "../ui/frame.js";
import { clearWarning, tellLoss, warn } from "../ui/notices.js";
import { openSettings, settingSwitch } from "../ui/settings.js";
import { recall, remember } from "../ui/storage.js";
import { addressText, linkFault, screenIn } from "./address.js";
import { ask, askAbout, rulesNamed } from "./api.js";
import { GRADES, dailyFeats, dailyPuzzle, usualChoices } from "./daily.js";
import { serverAdviser } from "./server-adviser.js";

const RECENT_KEPT = 50;

/** @returns {PuzzleRecord[]} The puzzles played here, the latest first. */
const recentPuzzles = () => recall("recent") ?? [];

export class App {
  /** @type {Player | undefined} */
  #player;
  #errand;
  /** The address that was last written, as opposed to one that the user went to. */
  #written = "";
  #tabs = { play: button("Play", () => this.#resume()), set: button("Set", () => this.#showSetter()) };
  #catalogue;
  #setter;
  #main;

  /**
   * @param {Catalogue} catalogue
   * @param {Rules} defaultRules
   */
  constructor(catalogue, defaultRules) {
    this.#catalogue = catalogue;
    this.#setter = new Setter(defaultRules, {
      onChange: () => this.#setter.element.isConnected && this.#writeAddress("replaceState"),
      onPlay: () => this.play(this.#setter.record),
      onGenerate: () => this.#generate(),
    });
    const hiddenWindows = () => settingSwitch("hiddenWindows", "Hints may use the hidden windows");
    this.#main = buildFrame("Windoku", Object.values(this.#tabs), [
      button("Today", () => openTodayDialog((day, grade) => this.#playDaily(day, grade)), { icon: "today" }),
      button("New", () => (this.#isSetting ? this.#setter.clear() : this.#generate()), { icon: "plus" }),
      button("Open", () => this.open(), { icon: "open" }),
      button("Share", () => openShareDialog(this.#address.record), { icon: "share" }),
      button("Book", () => openBookDialog(catalogue, this.#rules), { icon: "book" }),
      iconButton("Settings", "settings", () => openSettings(hiddenWindows())),
    ]);
    this.#errand = new Errand(this.#main);
    addEventListener("popstate", () => this.#follow());
    this.#follow();
  }

  /** @param {string} [text] To read at once. */
  open(text) {
    openOpenDialog(text, recentPuzzles(), {
      onChoose: (record) => (this.#isSetting ? this.#set(record, { hidesDigits: true }) : this.play(record)),
      onType: () => {
        this.#showSetter();
        this.#setter.clear({ hidesDigits: true });
      },
    });
  }

  /** A puzzle without one solution goes to the setter's screen, which shows what is wrong with it. */
  play(/** @type {PuzzleRecord} */ wanted) {
    const prepare = async (/** @type {AbortSignal} */ signal) => {
      const rules = await rulesNamed(wanted.rules);
      const known = recentPuzzles().find(
        (other) => gameKey(other) === gameKey({ ...wanted, rules: rules.name }),
      );
      const { puzzle, status, difficulty, rating } = known ?? (await askAbout("rate", wanted, signal));
      const { note, choices = known?.choices } = wanted;
      return { rules, record: { puzzle, rules: rules.name, note, status, difficulty, rating, choices } };
    };
    const begin = (/** @type {{rules: Rules, record: PuzzleRecord}} */ { rules, record }) => {
      if (record.status !== "unique")
        return this.#showSetter(record, { hidesDigits: true, isToRepair: true });
      if (this.#isSetting) clearWarning();
      const others = recentPuzzles().filter((other) => gameKey(other) !== gameKey(record));
      remember("recent", [record, ...others].slice(0, RECENT_KEPT));
      this.#player?.open(record, rules);
      this.#player ??= new Player(record, rules, {
        adviser: serverAdviser,
        onNext: () => this.#playAnother(),
        chore: button("Another", () => this.#playAnother(), { title: "A new puzzle of the same kind" }),
        featsOf: dailyFeats,
      });
      this.#show("play", this.#player.element);
    };
    this.#errand.run(prepare, begin, (message) => this.#recover(message, () => this.play(wanted)));
  }

  get #isSetting() {
    return this.#setter.element.isConnected || !this.#player;
  }

  /** @returns {Address} */
  get #address() {
    if (this.#isSetting || !this.#player) return { screen: "set", record: this.#setter.record };
    return { screen: "play", record: this.#player.game.record };
  }

  get #rules() {
    return this.#isSetting || !this.#player ? this.#setter.rules : this.#player.game.rules;
  }

  #follow() {
    const screen = screenIn(location.hash);
    if (!screen) return this.#resume();
    if (location.hash === addressText({ screen: "set", record: this.#setter.record }))
      return this.#showSetter();
    this.#errand.run(
      (signal) => ask("convert", { input: location.hash }, signal),
      ([record]) => {
        if (record.error) this.#recover(linkFault(record.error));
        else if (screen === "play") this.play(record);
        else this.#set(record);
      },
      (message) => this.#recover(message, () => this.#follow()),
    );
  }

  #resume() {
    const latest = this.#player?.game.record ?? recentPuzzles()[0];
    if (latest) this.play(latest);
    else this.#playDaily(today(), GRADES[0]);
  }

  #playDaily(/** @type {string} */ day, /** @type {string} */ grade) {
    this.#errand.run(
      (signal) => dailyPuzzle(day, grade, signal),
      (record) => this.play(record),
    );
  }

  /** Of the same rules, and by the choices that made the puzzle in hand, or else of its grade. */
  #playAnother() {
    const { difficulty, choices = usualChoices(difficulty) } = this.#address.record;
    this.#errand.run(
      (signal) => ask("generate", { ...choices, rules: likeRules(this.#rules), engine: "hybrid" }, signal),
      ([record]) => this.play({ ...record, choices }),
    );
  }

  #set(/** @type {PuzzleRecord} */ wanted, /** @type {Purpose} */ purpose = {}) {
    this.#errand.run(
      () => rulesNamed(wanted.rules),
      (rules) => this.#showSetter({ ...wanted, rules: rules.name }, purpose),
      (message) => this.#recover(message, () => this.#set(wanted, purpose)),
    );
  }

  /**
   * An address that cannot be opened must not leave the page empty.
   * @param {string} message
   * @param {() => void} [retry]
   */
  #recover(message, retry) {
    warn(message, retry);
    if (!this.#main.hasChildNodes()) this.#showSetter();
  }

  #generate() {
    if (this.#isSetting)
      this.#setter.prepare((draft) =>
        openGenerateDialog(this.#catalogue, this.#rules, draft, (record) => this.#setter.fill(record)),
      );
    else openGenerateDialog(this.#catalogue, this.#rules, undefined, (record) => this.play(record));
  }

  /**
   * @param {PuzzleRecord} [record] To take the draft's place.
   * @param {Purpose} [purpose]
   */
  #showSetter(record, purpose) {
    this.#errand.cancel();
    if (record) this.#setter.load(record, purpose);
    this.#show("set", this.#setter.element);
    this.#setter.refresh();
    if (record) this.#setter.tellLoss();
  }

  #show(/** @type {Address["screen"]} */ screen, /** @type {HTMLElement} */ element) {
    const isNewPlace = location.hash !== "" && location.hash === this.#written;
    if (!element.isConnected) {
      tellLoss();
      this.#main.replaceChildren(element);
    }
    for (const [name, tab] of Object.entries(this.#tabs)) dress(tab, { "aria-current": name === screen });
    this.#writeAddress(
      isNewPlace && addressText(this.#address) !== location.hash ? "pushState" : "replaceState",
    );
  }

  #writeAddress(/** @type {"pushState" | "replaceState"} */ how) {
    this.#written = addressText(this.#address);
    history[how](null, "", this.#written);
    document.title = [this.#address.record.note, "Windoku"].filter(Boolean).join(" – ");
  }
}
