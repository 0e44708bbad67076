// Keeps the server's copy of a round's work up to date, one save at a time.

import { ask, failureOf } from "./api.js";
import { device } from "./storage.js";

/** Changes made within this time share one save. */
const GATHER_MS = 400;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 8000;
/** A save gets this long, plus the wait before a retry. A solve may be queued behind it. */
const PATIENCE_MS = 1500;

/**
 * @param {Work} first
 * @param {Work} second
 */
export function isSame(first, second) {
  return first.draft === second.draft && first.jottings === second.jottings;
}

/**
 * @typedef {object} Listener
 * @property {(view: View, own: Work) => void} answered The server has answered a save. `own` is the
 *   work that was here before the answer.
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
  /** Tabs share the device's storage, and each may erase only what it put there. */
  #isOnDevice = false;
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
      this.#isOnDevice = true;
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
        const timeoutMs = PATIENCE_MS + this.#retryMs;
        view = await ask("save", { ...sent, revision: this.revision }, { timeoutMs });
      } catch (error) {
        this.#fail(failureOf(error));
        return false;
      }
      if (this.#retryMs > FIRST_RETRY_MS) {
        clearTimeout(this.#timer);
        this.#timer = 0;
      }
      this.#retryMs = FIRST_RETRY_MS;
      const own = this.work;
      if (view.kind === "saved") {
        this.#stored = sent;
        this.#sent = null;
        this.revision = view.revision;
        this.#remember();
      } else if (view.kind === "play") this.adopt(view);
      else this.finish();
      this.#listener.answered(view, own);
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
    if (!this.isSaved) device.set(this.#key, { work, revision, sent: this.#sent });
    else if (this.#isOnDevice) device.set(this.#key, null);
    this.#isOnDevice = !this.isSaved;
  }
}
