// Keeps the server's copy of a round's work up to date, one save at a time.

import { ask, failureOf } from "./api.js";
import { device } from "./storage.js";

/** Changes made within this time share one save. */
const GATHER_MS = 400;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 8000;

/**
 * @param {Work} first
 * @param {Work} second
 */
export function isSame(first, second) {
  return first.draft === second.draft && first.jottings === second.jottings;
}

/**
 * @typedef {object} Listener
 * @property {(view: View) => void} answered The server has answered a save.
 * @property {(failure: import("./api.js").Failure) => void} failed
 */

export class Saver {
  /**
   * Work that the server has not confirmed. It is sent again unchanged until it is: the server may
   * have stored it, and would then refuse anything newer as stale.
   * @type {Work | null}
   */
  #sent = null;
  /** @type {Promise<boolean> | null} */
  #saving = null;
  #timer = 0;
  #retryMs = FIRST_RETRY_MS;
  #isUrgent = false;
  #key;
  #stored;
  #listener;

  /**
   * Takes up any work that an earlier visit to this round left unsaved.
   * @param {PlayView} view
   * @param {Listener} listener
   */
  constructor(view, listener) {
    this.#key = `round ${view.roundId} ${view.board.rows}`;
    this.#listener = listener;
    this.#stored = view.work;
    const left = device.get(this.#key);
    /** @type {Work} */
    this.work = left?.work ?? view.work;
    /** The revision of the stored work that `work` was made from. @type {number} */
    this.revision = left?.revision ?? view.revision;
    if (left) {
      this.#sent = left.sent ?? left.work;
      this.#later(0);
    }
  }

  get isSaved() {
    return !this.#sent && isSame(this.work, this.#stored);
  }

  /** @param {Work} work */
  change(work) {
    this.work = work;
    this.#remember();
    if (!this.#timer) this.#later(GATHER_MS);
  }

  /**
   * Drop the work here for the server's.
   * @param {{ work: Work, revision: number }} stored
   */
  adopt({ work, revision }) {
    this.work = this.#stored = work;
    this.revision = revision;
    this.#sent = null;
    this.#remember();
  }

  /** The round has ended, so nothing is left to save. */
  finish() {
    this.adopt(this);
  }

  /** Save without waiting. Resolves to whether the server took all the work. */
  flush() {
    this.#isUrgent = true;
    return this.#start();
  }

  #start() {
    this.#saving ??= this.#save().finally(() => {
      this.#saving = null;
      this.#isUrgent = false;
    });
    return this.#saving;
  }

  /** @param {number} delay */
  #later(delay) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#timer = 0;
      // If a save is under way, this change has waited long enough to follow it at once.
      if (this.#saving) this.#isUrgent = true;
      this.#start();
    }, delay);
  }

  async #save() {
    while (!this.isSaved) {
      this.#sent ??= this.work;
      const sent = this.#sent;
      this.#remember();
      let view;
      try {
        view = await ask("save", { ...sent, revision: this.revision });
      } catch (error) {
        this.#fail(failureOf(error));
        return false;
      }
      this.#retryMs = FIRST_RETRY_MS;
      if (view.kind === "saved") {
        this.#stored = sent;
        this.#sent = null;
        this.revision = view.revision;
        this.#remember();
      } else if (view.kind === "play") this.adopt(view);
      else this.finish();
      this.#listener.answered(view);
      if (view.kind !== "saved") return false;
      if (!this.#isUrgent && this.#timer) break;
    }
    return true;
  }

  /** @param {import("./api.js").Failure} failure */
  #fail(failure) {
    if (failure.isPassing) {
      this.#later(this.#retryMs);
      this.#retryMs = Math.min(this.#retryMs * 2, LONGEST_RETRY_MS);
    } else if (!failure.endsLink) this.adopt({ work: this.#stored, revision: this.revision });
    this.#listener.failed(failure);
  }

  /** Unsaved work stays on the device, so that a reload or a new link finds it. */
  #remember() {
    const { work, revision } = this;
    device.set(this.#key, this.isSaved ? null : { work, revision, sent: this.#sent });
  }
}
