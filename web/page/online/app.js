// The two screens, and the way from an address or a puzzle to one of them.
/** @import { Rules } from "../model/rules.js" */
/** @import { Catalogue, PuzzleRecord } from "../model/types.js" */
/** @import { Address } from "./address.js" */
import { openBookDialog } from "../dialogs/book.js";
import { openGenerateDialog } from "../dialogs/generate.js";
import { openOpenDialog } from "../dialogs/open.js";
import { openShareDialog } from "../dialogs/share.js";
import { gameKey } from "../play/game.js";
import { Player } from "../play/player.js";
import { Setter } from "../set/setter.js";
import { button, iconButton } from "../ui/controls.js";
import { dress } from "../ui/dom.js";
import { Errand } from "../ui/errand.js";
import { buildFrame } from "../ui/frame.js";
import { clearWarning, warn } from "../ui/notices.js";
import { openSettings, settingSwitch } from "../ui/settings.js";
import { recall, remember } from "../ui/storage.js";
import { addressText, currentAddress } from "./address.js";
import { ask, askAbout, rulesNamed } from "./api.js";
import { serverAdviser } from "./server-adviser.js";

const FIRST_PUZZLE = { difficulty: "easy", symmetry: "rotate180", clues: "28-32", engine: "hybrid" };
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
      button("New", () => (this.#isSetting ? this.#setter.clear() : this.#generate()), { icon: "plus" }),
      button("Open", () => this.open(), { icon: "open" }),
      button("Share", () => openShareDialog(this.#address), { icon: "share" }),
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
      onChoose: (record) => (this.#isSetting ? this.#set(record) : this.play(record)),
      onType: () => {
        this.#setter.clear({ hidesDigits: true });
        this.#showSetter();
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
      return { rules, record: { puzzle, rules: rules.name, note: wanted.note, status, difficulty, rating } };
    };
    const begin = (/** @type {{rules: Rules, record: PuzzleRecord}} */ { rules, record }) => {
      if (record.status !== "unique") {
        this.#setter.load(record, { hidesDigits: true });
        this.#showSetter();
        return warn(
          "This puzzle cannot be played as it is. The board shows why; repair it, then press “Play it”",
        );
      }
      if (this.#isSetting) clearWarning();
      const others = recentPuzzles().filter((other) => gameKey(other) !== gameKey(record));
      remember("recent", [record, ...others].slice(0, RECENT_KEPT));
      this.#player?.open(record, rules);
      this.#player ??= new Player(record, rules, serverAdviser, () => this.#generate());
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
    const address = currentAddress();
    if (!address) this.#resume();
    else if (address.screen === "play") this.play(address.record);
    else if (addressText(address) === addressText({ screen: "set", record: this.#setter.record }))
      this.#showSetter();
    else this.#set(address.record);
  }

  #resume() {
    const latest = this.#player?.game.record ?? recentPuzzles()[0];
    if (latest) return this.play(latest);
    this.#errand.run(
      (signal) => ask("generate", FIRST_PUZZLE, signal),
      ([record]) => this.play(record),
    );
  }

  #set(/** @type {PuzzleRecord} */ wanted) {
    const read = async (/** @type {AbortSignal} */ signal) => {
      const { puzzle } = await askAbout("convert", wanted, signal, { engine: undefined });
      return { puzzle, rules: (await rulesNamed(wanted.rules)).name, note: wanted.note };
    };
    const load = (/** @type {PuzzleRecord} */ record) => {
      this.#setter.load(record);
      this.#showSetter();
    };
    this.#errand.run(read, load, (message) => this.#recover(message, () => this.#set(wanted)));
  }

  /** An address that cannot be opened must not leave the page empty. */
  #recover(/** @type {string} */ message, /** @type {() => void} */ retry) {
    warn(message, retry);
    if (!this.#main.hasChildNodes()) this.#showSetter();
  }

  #generate() {
    const draft = this.#isSetting ? this.#setter.startingPoints : undefined;
    openGenerateDialog(this.#catalogue, this.#rules, draft, (record) =>
      draft ? this.#setter.load(record) : this.play(record),
    );
  }

  #showSetter() {
    this.#errand.cancel();
    this.#show("set", this.#setter.element);
    this.#setter.refresh();
  }

  #show(/** @type {Address["screen"]} */ screen, /** @type {HTMLElement} */ element) {
    const isNewPlace = location.hash !== "" && location.hash === this.#written;
    if (!element.isConnected) this.#main.replaceChildren(element);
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
