// Notes: numbers that a player jots in cells, and the keypad that types them.

import { Cells, wordsOf } from "../board/cells.js";
import { button, element } from "../dom.js";
import { say } from "../words.js";

export const ERASE = "Backspace";
/** Stands between a sum and a count. */
export const TIMES = "x";

/** Jottings are stored as text, such as `C3=4 D2=12x2`. */
export class Notes {
  #cells;
  #symbols;
  #form;
  /** The first digit typed in a cell replaces the note that was there. */
  #isFresh = true;
  /** The cell that the keypad writes in. @type {number | null} */
  selected = null;

  /** @param {BoardData} board */
  constructor({ rows, jotting: [symbols, form] }) {
    this.#cells = new Cells(rows);
    this.#symbols = symbols;
    this.#form = new RegExp(`^(${form})?$`);
    this.hasCounts = form.includes(TIMES);
  }

  /** @param {number} cell */
  select(cell) {
    this.selected = this.#symbols.includes(this.#cells.symbols[cell]) ? cell : null;
    this.#isFresh = true;
  }

  /** @param {string} jottings @returns {Map<number, string>} */
  read(jottings) {
    const pairs = wordsOf(jottings).map((word) => word.split("="));
    return new Map(pairs.map(([name, text]) => [this.#cells.named(name), text]));
  }

  /**
   * The jottings after a key is typed in the selected cell. A key that does not fit does nothing.
   * @param {string} jottings
   * @param {string} key A digit, `TIMES` or `ERASE`.
   */
  typed(jottings, key) {
    if (this.selected === null) return jottings;
    const notes = this.read(jottings);
    const old = this.#isFresh && /\d/.test(key) ? "" : (notes.get(this.selected) ?? "");
    const text = key === ERASE ? old.slice(0, -1) : old + key;
    this.#isFresh = false;
    if (!this.#form.test(text)) return jottings;
    notes.set(this.selected, text);
    const words = [...notes].map(([cell, note]) => note && `${this.#cells.names[cell]}=${note}`);
    return words.filter(Boolean).join(" ");
  }

  /** @param {(key: string) => void} type */
  keypad(type) {
    const digits = [..."1234567890"].map((digit) => button(digit, () => type(digit)));
    const erase = button(say("page-erase"), () => type(ERASE), { style: "round", icon: "erase" });
    const times = this.hasCounts && button("×", () => type(TIMES));
    const keys = [...digits.slice(0, 5), erase, ...digits.slice(5), times];
    return element(
      "div",
      { class: "keypad", role: "group", "aria-label": say("page-notes") },
      ...keys,
    );
  }
}
