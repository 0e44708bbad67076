// What the browser remembers. Play goes on without it if the browser forbids storage.

import { bundled } from "./dom.js";

/** @param {"localStorage" | "sessionStorage"} area */
function store(area) {
  // Two bots may share a host under different paths.
  const named = (/** @type {string} */ key) => `${bundled.api} ${key}`;
  return {
    /** @param {string} key */
    get(key) {
      try {
        return JSON.parse(window[area].getItem(named(key)) ?? "null");
      } catch {
        return null;
      }
    },
    /**
     * @param {string} key
     * @param {unknown} value Null removes the entry.
     */
    set(key, value) {
      try {
        if (value === null) window[area].removeItem(named(key));
        else window[area].setItem(named(key), JSON.stringify(value));
      } catch {}
    },
  };
}

export const device = store("localStorage");
export const tab = store("sessionStorage");
