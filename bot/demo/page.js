// Added to SimCord's page: scrolls to replies and keeps relative times current, as Discord does.

/**
 * @typedef {object} Action
 * @property {string} requestId
 * @property {{ messageId?: string }} [target]
 * @property {{ kind: string, messageId?: string }[]} [outcomes]
 */

/**
 * What SimCord's page says of itself.
 * @typedef {object} Preview
 * @property {boolean} [ready]
 * @property {Action} [lastAction]
 * @property {Action} [pendingAction]
 * @property {{ presentationTime?: string }} [profile]
 * @property {{ publishedAt: string }} [publication]
 */

/** @returns {Preview} */
const preview = () => Reflect.get(window, "simcordPreview") ?? {};
/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const timeline = byId("channel-timeline");
const messages = byId("channel-message-list");
const REPLIES = ["response", "deferred", "source_edit", "followup"];
/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ["week", 604800],
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
];
// The page is in English, and nothing but its wording marks a time as relative.
const RELATIVE = /^in | ago$|^(now|tomorrow|yesterday|next week|last week)$/;
const wording = new Intl.RelativeTimeFormat("en-US", { numeric: "auto" });

/** @type {string | null} */
let shownRequest = null;
let hasLoaded = false;
/** @type {string | null} */
let pressedId = null;
/**
 * The reply to keep in view while its pictures load, until the user does something else.
 * @type {Element | null}
 */
let followed = null;

/**
 * The message that an action led to: the one it edited, or else the newest.
 * @param {Action} action
 */
function replyTo(action) {
  const reply = action.outcomes?.findLast((outcome) => REPLIES.includes(outcome.kind));
  if (!reply) return null;
  const isEdit = reply.kind === "source_edit" || !reply.messageId;
  // The newest, since a reply can bring another message with it, as /tomorrow brings the post.
  if (!isEdit) return messages.lastElementChild;
  return messages.querySelector(`[data-message-id="${reply.messageId ?? pressedId}"]`);
}

/** Scroll as little as shows the reply; if it is too tall, its end, where the controls are. */
function reveal() {
  if (!followed?.isConnected) return;
  const view = timeline.getBoundingClientRect();
  const { top, bottom } = followed.getBoundingClientRect();
  timeline.scrollTop += Math.max(bottom - view.bottom, Math.min(0, top - view.top));
  // SimCord would otherwise put back the position that it last heard of.
  timeline.dispatchEvent(new Event("scroll"));
}

function followAction() {
  const { lastAction: action, pendingAction, ready } = preview();
  if (!action || action.requestId === shownRequest || pendingAction) return;
  // A form's answer names no message, so remember the one whose button opened it.
  pressedId = action.target?.messageId ?? pressedId;
  followed = replyTo(action) ?? followed;
  reveal();
  if (ready) shownRequest = action.requestId;
}

/** Open at the end of the channel, where the newest post's buttons are. */
function followFirstLoad() {
  if (hasLoaded || !messages.lastElementChild) return;
  hasLoaded = true;
  followed = messages.lastElementChild;
  reveal();
}

/** Reword each relative time by the simulated clock, which /tomorrow sets ahead of the real one. */
function updateTimes() {
  const { profile, publication } = preview();
  if (!profile?.presentationTime || !publication) return;
  const lead = Date.parse(profile.presentationTime) - Date.parse(publication.publishedAt);
  for (const time of messages.querySelectorAll("time")) {
    if (!time.matches(".discord-timestamp") || !RELATIVE.test(time.textContent)) continue;
    const seconds = (Date.parse(time.dateTime) - Date.now() - lead) / 1000;
    const [unit, size] = UNITS.find(([, size]) => Math.abs(seconds) >= size) ?? ["second", 1];
    const text = wording.format(Math.round(seconds / size), unit);
    if (text !== time.textContent) time.textContent = text;
  }
}

const observer = new MutationObserver(() => {
  updateTimes();
  followFirstLoad();
  followAction();
});
observer.observe(byId("preview-app"), { attributeFilter: ["aria-busy"] });
observer.observe(byId("action-status"), { childList: true });
const resizes = new ResizeObserver(reveal);
resizes.observe(messages);
resizes.observe(timeline);
for (const input of ["pointerdown", "wheel", "keydown"]) {
  addEventListener(input, () => (followed = null), { capture: true, passive: true });
}
followFirstLoad();
setInterval(updateTimes, 1000);
