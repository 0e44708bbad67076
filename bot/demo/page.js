// Added to SimCord's page: scrolls to replies and keeps relative times current, as Discord does.

const timeline = document.getElementById("channel-timeline");
const messages = document.getElementById("channel-message-list");
const REPLIES = ["response", "deferred", "source_edit", "followup"];
const UNITS = [["week", 604800], ["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];
// The page is in English, and nothing but its wording marks a time as relative.
const RELATIVE = /^in | ago$|^(now|tomorrow|yesterday|next week|last week)$/;
const wording = new Intl.RelativeTimeFormat("en-US", { numeric: "auto" });

let shownRequest = null;
let pressedId = null;

/** The message that an action led to: the one it edited, or else the newest. */
function replyTo(action) {
  const reply = action.outcomes?.findLast((outcome) => REPLIES.includes(outcome.kind));
  if (!reply) return null;
  const isEdit = reply.kind === "source_edit" || !reply.messageId;
  // The newest, since a reply can bring another message with it, as /tomorrow brings the post.
  if (!isEdit) return messages.lastElementChild;
  return messages.querySelector(`[data-message-id="${reply.messageId ?? pressedId}"]`);
}

/** Scroll as little as shows the message; if it is too tall, its end, where the controls are. */
function reveal(message) {
  const view = timeline.getBoundingClientRect();
  const { top, bottom } = message.getBoundingClientRect();
  timeline.scrollTop += Math.max(bottom - view.bottom, Math.min(0, top - view.top));
}

function followAction() {
  const { lastAction: action, pendingAction, ready } = window.simcordPreview ?? {};
  if (!action || action.requestId === shownRequest || pendingAction) return;
  // A form's answer names no message, so remember the one whose button opened it.
  pressedId = action.target?.messageId ?? pressedId;
  const reply = replyTo(action);
  if (reply) reveal(reply);
  // Until the page is ready, a picture may still change the reply's height.
  if (ready) shownRequest = action.requestId;
}

/** Reword each relative time by the simulated clock, which /tomorrow sets ahead of the real one. */
function updateTimes() {
  const { profile, publication } = window.simcordPreview ?? {};
  if (!profile?.presentationTime || !publication) return;
  const lead = Date.parse(profile.presentationTime) - Date.parse(publication.publishedAt);
  for (const time of messages.querySelectorAll("time.discord-timestamp")) {
    if (!RELATIVE.test(time.textContent)) continue;
    const seconds = (Date.parse(time.dateTime) - Date.now() - lead) / 1000;
    const [unit, size] = UNITS.find(([, size]) => Math.abs(seconds) >= size) ?? UNITS.at(-1);
    const text = wording.format(Math.round(seconds / size), unit);
    if (text !== time.textContent) time.textContent = text;
  }
}

const observer = new MutationObserver(() => {
  updateTimes();
  followAction();
});
observer.observe(document.getElementById("preview-app"), { attributeFilter: ["aria-busy"] });
observer.observe(document.getElementById("action-status"), { childList: true });
setInterval(updateTimes, 1000);
