// Who the reader is and where, and the line to the server. Both are in the address, so a reload keeps them.

import { startComposer, useDraft } from "./composer.js";
import { fillIn } from "./dialogs.js";
import { button, byId, element, setClock, useLanguage, words } from "./dom.js";
import { clearLog, followResult, updateLog } from "./log.js";

const MARKS = { channel: "#", thread: "↳", dm: "@" };
const place = {};
let socket = null;
let view = null;
let notice = null;

async function request(action) {
  try {
    const response = await fetch("act", { method: "POST", body: JSON.stringify({ ...place, ...action }) });
    return response.status === 413 ? { error: words["page-too-large"] } : await response.json();
  } catch {
    return { error: words["page-ended"] };
  }
}

async function act(action) {
  if (action.kind !== "dismiss") followResult(action.tapped ?? action.subject);
  say(null);
  const outcome = await request(action);
  if (outcome.go) go(outcome.go);
  if (outcome.error || outcome.notice) say(outcome);
  if (outcome.form) answerForm(outcome.form, action.subject);
  return outcome;
}

async function answerForm(form, tapped) {
  const filled = await fillIn(form);
  if (filled) await act({ kind: "submit", subject: form.id, filled, tapped });
}

function go(change) {
  Object.assign(place, change);
  say(null);
  if (socket) socket.onclose = socket.onmessage = null;
  socket?.close();
  socket = new WebSocket(`ws://${location.host}/view?${new URLSearchParams(place)}`);
  let isFirst = true;
  socket.onmessage = (event) => {
    view = JSON.parse(event.data);
    if (isFirst) arrive();
    setClock(view.now);
    showChannels();
    showMembers();
    say(notice);
    updateLog(view, act, isFirst);
    isFirst = false;
  };
  socket.onclose = () => say({ error: words["page-ended"] });
}

function arrive() {
  Object.assign(place, { member: view.member, channel: view.channel });
  history.replaceState(null, "", `#${new URLSearchParams(place)}`);
  useDraft(`${view.member}/${view.channel}`, view.placeholder);
  clearLog();
  document.body.classList.remove("loading");
}

/** Redrawing what has not changed would lose a tap or close a list. True if it had changed. */
function redraw(parent, from, draw) {
  const drawnFrom = JSON.stringify(from);
  if (parent.drawnFrom === drawnFrom) return false;
  const focused = [...parent.children].indexOf(document.activeElement);
  parent.drawnFrom = drawnFrom;
  parent.replaceChildren(...draw().filter(Boolean));
  parent.children[focused]?.focus();
  return true;
}

function showChannels() {
  byId("thread").disabled = view.channels.find((channel) => channel.id === view.channel).kind === "dm";
  const changed = redraw(byId("channels"), [view.channels, view.offers, view.channel], () => [
    ...view.channels.map(channelButton),
    ...Object.entries(view.offers).map(([game, label]) =>
      button(label, () => act({ kind: "open", game }), { className: "offer" }),
    ),
  ]);
  if (changed) byId("channels").querySelector("[aria-current=true]").scrollIntoView({ block: "nearest", inline: "nearest" });
}

function channelButton(channel) {
  const made = button(element("i", { ariaHidden: true }, MARKS[channel.kind]), () => go({ channel: channel.id }), {
    className: channel.kind,
    ariaCurrent: channel.id === view.channel,
  });
  made.append(element("span", {}, channel.name));
  if (channel.unread) {
    const looks = { className: channel.calls ? "unread calls" : "unread", role: "img" };
    made.append(element("b", { ...looks, ariaLabel: `${channel.unread} ${words["page-unread"]}` }, `${channel.unread}`));
  }
  return made;
}

async function startThread() {
  const name = { label: words["page-thread-name"], component: { custom_id: "name", required: true, max_length: 100 } };
  const filled = await fillIn({ title: words["page-new-thread"], components: [name] });
  if (filled) await act({ kind: "thread", text: filled.name });
}

function showMembers() {
  redraw(byId("member"), view.members, () => view.members.map(({ id, label }) => new Option(label, id)));
  byId("member").value = view.member;
}

/** The line above the composer: an error, a notice, or else whom the bot is waiting for. */
function say(outcome) {
  notice = outcome;
  const called = view?.member === place.member && view?.channel === place.channel && view.called;
  const text = notice?.error ?? notice?.notice ?? called?.text;
  byId("notice").className = notice?.error ? "error" : "";
  redraw(byId("notice"), [text, called], () => [
    text && element("p", {}, text),
    called && button(called.label, () => go({ member: called.id }), { className: "primary" }),
    notice && button("×", () => say(null), { className: "link", ariaLabel: words["page-dismiss"] }),
  ]);
}

byId("member").onchange = ({ target }) => go({ member: target.value });
byId("thread").onclick = startThread;
byId("skip").onclick = async ({ currentTarget }) => {
  if (currentTarget.ariaBusy) return;
  currentTarget.ariaBusy = true;
  await act({ kind: "skip" });
  currentTarget.ariaBusy = null;
};
byId("log").addEventListener("click", (event) => {
  const channel = event.target.dataset.channel;
  if (!channel) return;
  event.preventDefault();
  go({ channel });
});

const start = await (await fetch("start")).json();
useLanguage(start.language, start.words);
await Promise.all([...document.fonts].map((font) => font.load())); // or the chat would move as they arrive
startComposer(act, request);
go({ member: start.member, channel: start.channel, ...Object.fromEntries(new URLSearchParams(location.hash.slice(1))) });
if (start.notice) say({ notice: start.notice });
