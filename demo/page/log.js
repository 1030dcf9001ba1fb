// The chat: keeping its messages up to date, and the right ones in view.

import { byId, element, showTimes, words } from "./dom.js";
import { drawMessage } from "./messages.js";

const log = byId("log");
const more = byId("more");
const shown = new Map();
// From the reader's action until they scroll: the message that they tapped, the first one that came of it, and whether
// a question has been closed.
let following = null;
let placedAt = 0;
let atTheEnd = true;

export function clearLog() {
  shown.clear();
  following = null;
  log.replaceChildren();
}

export function followResult(tapped) {
  following = { tapped, result: null, closed: false };
}

export function updateLog(view, act, isFirst) {
  const focus = document.activeElement;
  const focusWasHere = log.contains(focus);
  const kept = new Set(view.order);
  for (const [id, { node }] of shown) {
    if (!kept.has(id)) node.remove(), shown.delete(id);
  }
  if (!following && atTheEnd && !isFirst) followResult();
  for (const message of view.messages) place(message, act);
  log.querySelector(".empty")?.remove();
  if (!shown.size) log.append(element("p", { className: "empty" }, words["page-empty"]));
  if (isFirst && view.firstUnread && view.firstUnread !== view.order[0]) {
    shown.get(view.firstUnread).node.before(element("p", { className: "new" }, words["page-new"]));
  }
  const result = shown.get(following?.result)?.node;
  if (isFirst) scrollTo(openingPlace(shown.get(view.firstUnread)?.node));
  else if (result) scrollTo(placeOf(result));
  if (focusWasHere && !focus.isConnected) (result ?? log).focus({ preventScroll: true });
  measure();
}

/** As near to the first unread message as keeps an open question's buttons in view; with none, the end. */
function openingPlace(firstUnread) {
  const controls = [...log.querySelectorAll("article:nth-last-child(-n + 2) .controls")].at(-1);
  if (!firstUnread || !controls) return log.scrollHeight;
  const question = controls.closest("article");
  const staysInReach = getComputedStyle(controls).position === "sticky";
  return Math.min(Math.max(firstUnread.offsetTop, endOf(question)), staysInReach ? question.offsetTop : Infinity);
}

/** Its top; but a redrawn panel of menus must stay in view, and so must the last word when no question follows. */
function placeOf(result) {
  const asksAgain = log.querySelector(`#${result.id} .controls, #${result.id} ~ article .controls`);
  if (following.closed && !asksAgain) return log.lastElementChild.offsetTop;
  const isPanel = following.result === following.tapped && result.querySelector(".menu") && !result.querySelector(".picture");
  return Math.max(result.offsetTop, isPanel ? endOf(result) : 0);
}

function endOf(message) {
  return message.offsetTop + message.offsetHeight - log.clientHeight;
}

function place(message, act) {
  const before = shown.get(message.id);
  const node = drawMessage(message, act);
  if (before) before.node.replaceWith(node);
  else log.append(node);
  shown.set(message.id, { node, message });
  if (following && before?.message.rows.length && !message.rows.length) following.closed = true;
  // A tapped message that has only lost its buttons is no result.
  const rewritten = message.id === following?.tapped && (message.html !== before.message.html || message.rows.length);
  if (following && (rewritten || (!before && !following.result))) following.result = message.id;
  if (following && !before && message.bot && shown.get(following.result)?.message.bot === false) {
    following.result = message.id;
  }
}

function measure() {
  // The bar that says so takes its room from the chat, so it is counted as if it were gone.
  atTheEnd = log.scrollHeight - log.scrollTop - log.clientHeight - more.offsetHeight < 16;
  more.hidden = atTheEnd;
}

function scrollTo(top) {
  log.scrollTop = top;
  placedAt = log.scrollTop;
}

log.addEventListener("scroll", () => {
  const unmoved = Math.min(placedAt, log.scrollHeight - log.clientHeight);
  if (following?.result && Math.abs(log.scrollTop - unmoved) > 2) following = null;
  measure();
});
more.onclick = () => {
  following = null;
  scrollTo(log.scrollHeight);
};
// The composer and the notices take their room from the chat, which must not lose its last lines to them.
new ResizeObserver(() => {
  const result = shown.get(following?.result)?.node;
  if (result || atTheEnd) scrollTo(result ? placeOf(result) : log.scrollHeight);
  measure();
}).observe(log);
setInterval(() => showTimes(log, "time[data-style=R]"), 1000);
