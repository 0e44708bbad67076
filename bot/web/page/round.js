// An open round on this device: its work, Undo, and the aids that are switched on.

import { ask, Failure } from "./api.js";
import { Bomber } from "./games/bomber.js";
import { Fog } from "./games/fog.js";
import { House } from "./games/house.js";
import { add } from "./games/map.js";
import { Paths } from "./games/paths.js";
import { Sweep } from "./games/sweep.js";
import { isSame, Saver } from "./saver.js";
import { Notes } from "./screens/notes.js";
import { device } from "./storage.js";
import { say } from "./words.js";

const GAMES = { bomber: Bomber, paths: Paths, fog: Fog, sweep: Sweep, house: House };

export class Round {
  /** @type {Work[]} */
  #history = [];
  /** The clue that is lit. @type {Clue | undefined} */
  #touched;
  /** Whether a hint was asked for with no answer, so that the server may have given it. */
  #mayHaveHint = false;
  /** The draft that a drag would leave if the finger lifted now. @type {string | null} */
  dragged = null;
  isNoting = false;
  dims = device.get("dims") !== false;

  /**
   * @param {PlayView} view
   * @param {import("./saver.js").Listener} listener
   */
  constructor(view, listener) {
    this.view = view;
    /** @type {Game} */
    this.game = new GAMES[view.game](view.board);
    this.notes = view.board.jotting[0] ? new Notes(view.board) : null;
    this.saver = new Saver(view, listener);
  }

  get draft() {
    return this.saver.work.draft;
  }

  get isSolved() {
    return this.game.isSolved?.(this.draft) ?? false;
  }

  get canUndo() {
    return this.#history.length > 0;
  }

  /**
   * Take the server's view of the round, and its work.
   * @param {PlayView} view
   * @param {Work} [own] The work that was here, if the server has refused to save it.
   */
  adopt(view, own) {
    const isOwnHint = this.#mayHaveHint && view.hintsTaken > this.view.hintsTaken;
    this.#mayHaveHint = false;
    if (!isSame(view.work, own ?? this.saver.work)) this.#history = [];
    this.view = view;
    this.game = new GAMES[view.game](view.board);
    this.saver.adopt(view);
    if (own && isOwnHint) {
      view.notice = null;
      this.change(own);
    }
  }

  /** Make one step that Undo can take back. @param {Partial<Work>} changes */
  change(changes) {
    const before = this.saver.work;
    if (this.#set({ ...before, ...changes })) this.#history.push(before);
  }

  undo() {
    const before = this.#history.pop();
    if (before) this.#set(before);
  }

  /** @param {Work} work */
  #set({ draft, jottings }) {
    const work = { draft: this.game.withGiven?.(draft) ?? draft, jottings };
    if (isSame(work, this.saver.work)) return false;
    this.saver.change(work);
    if (this.isSolved) this.saver.flush();
    return true;
  }

  /**
   * Returns whether the board looks different. A clue stays lit while its own cells are marked.
   * @param {number} cell
   */
  touch(cell) {
    const before = this.#touched;
    if (before?.cells.includes(cell)) return false;
    this.#touched = this.view.board.clues.find((clue) => clue.at === cell);
    this.notes?.select(cell);
    return this.isNoting || this.#touched !== before;
  }

  toggleDims() {
    this.dims = !this.dims;
    device.set("dims", this.dims);
  }

  /** @returns {Look} */
  look() {
    const aids = { touched: this.isSolved ? undefined : this.#touched, dims: this.dims };
    const draft = this.dragged ?? this.draft;
    const look = this.game.look(this.game.withGiven?.(draft) ?? draft, aids);
    const { hint, hintStands } = this.view;
    for (const cell of hint && hintStands ? hint.cells : [])
      add(look.cells[cell], "hinted", "hinted");
    for (const [cell, text] of this.notes?.read(this.saver.work.jottings) ?? []) {
      look.cells[cell].note = text.replace("x", "×");
      look.cells[cell].words.push(`${say("page-note")} ${look.cells[cell].note}`);
    }
    const selected = this.isNoting ? (this.notes?.selected ?? null) : null;
    if (selected !== null) add(look.cells[selected], "selected");
    return look;
  }

  /**
   * Make a request once the server has all the work, since a hint depends on it.
   * @param {string} operation
   * @param {object} [fields]
   * @returns {Promise<View | null>} Null if the save itself brought news, such as a solve.
   */
  async ask(operation, fields) {
    if (await this.saver.flush()) {
      this.#mayHaveHint ||= operation === "hint";
      return ask(operation, fields);
    }
    if (this.saver.isSaved) return null;
    throw new Failure([say("page-offline")], 0);
  }
}
