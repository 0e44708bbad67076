// The form in which Pathfinder's two numbers are typed.

import { element } from "../dom.js";
import { say } from "../words.js";
import { closeButton, openDialog } from "./dialogs.js";

/**
 * @param {string[]} typed The sum and the count to start with.
 * @param {(typed: string[]) => void} send
 */
export function openAnswerForm(typed, send) {
  const fields = typed.map((value) => {
    const limits = { required: "", pattern: "\\s*\\p{Nd}+\\s*", title: say("page-whole-number") };
    return element("input", { value, inputmode: "numeric", autocomplete: "off", ...limits });
  });
  const labels = ["page-best-sum", "page-routes"].map((key, place) =>
    element("label", {}, say(key), fields[place]),
  );
  const submit = element("button", { class: "primary" }, say("button-answer"));
  const form = element(
    "form",
    {},
    element("div", { class: "fields" }, ...labels),
    element("div", { class: "toolbar" }, closeButton("button-keep-playing"), submit),
  );
  const dialog = openDialog(say("button-answer"), [form], [], "top");
  const first = fields[typed[0] ? 1 : 0];
  first.focus();
  first.select();
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    dialog.close();
    send(fields.map((field) => field.value.trim()));
  });
}
