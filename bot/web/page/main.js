// Starts the page, and puts each view that the server sends on the screen.

import { ask, failureOf } from "./api.js";
import { byId, fill } from "./dom.js";
import { coverScreen, failureScreen } from "./screens/cover.js";
import { endingScreen } from "./screens/ending.js";
import { PlayScreen } from "./screens/play.js";

/** @type {PlayScreen | null} */
let playing = null;

/**
 * @param {string} kind
 * @param {Node[]} parts
 */
function replaceScreen(kind, parts) {
  playing?.close();
  playing = null;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  byId("screen").className = kind;
  fill(byId("screen"), ...parts);
}

/** @type {import("./screens/parts.js").Router} */
const router = {
  show(view) {
    if (view.kind === "saved" || view.kind === "pages") return;
    document.title = `${view.title} · Daily Grid`;
    if (view.kind === "cover") replaceScreen("cover", coverScreen(view, router));
    else if (view.kind === "ending") {
      replaceScreen("ending", endingScreen(view, router, playing !== null));
    } else {
      const screen = new PlayScreen(view, router);
      replaceScreen("play", screen.parts);
      playing = screen;
      screen.open();
    }
  },
  fail(failure) {
    replaceScreen("failure", failureScreen(failure, load));
  },
};

async function load() {
  try {
    router.show(await ask("look"));
  } catch (error) {
    router.fail(failureOf(error));
  }
}

addEventListener("keydown", () => document.body.classList.add("uses-keys"), true);
addEventListener("pointerdown", () => document.body.classList.remove("uses-keys"), true);
load();
