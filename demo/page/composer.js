// The text box: sending, attaching, and picking a command.

import { button, byId, element, words } from "./dom.js";

const text = byId("text");
const list = byId("suggestions");
let files = [];
let suggestions = [];
let active = -1;
let draft = "";

/** Each member has a draft for each channel, which outlasts a reload. */
export function useDraft(name, placeholder) {
  text.placeholder = placeholder;
  if (draft === name) return;
  draft = name;
  setText(sessionStorage.getItem(draft) ?? "");
  offer([]);
}

export function startComposer(act, request) {
  const suggest = async () => {
    const typed = text.value;
    setText(typed);
    if (!typed.startsWith("/")) return offer([]);
    const answer = await request({ kind: "suggest", text: typed });
    if (text.value === typed) offer(answer.suggestions ?? [], pick);
  };
  const pick = (suggestion) => {
    text.value = suggestion.text;
    text.focus();
    offer([]);
    suggest();
  };
  text.oninput = suggest;
  text.onblur = () => offer([]);
  text.onkeydown = (event) => onKey(event, pick);
  byId("composer").onsubmit = (event) => {
    event.preventDefault();
    send(act);
  };
  byId("attach").onclick = () => byId("file").click();
  byId("file").onchange = ({ target }) => {
    setFiles([...files, ...target.files]);
    target.value = "";
    text.focus();
  };
}

/** Enter sends what was typed, unless the reader has moved into the list. */
function onKey(event, pick) {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const isEnter = event.key === "Enter" && !event.shiftKey && !event.isComposing;
  if (suggestions.length && step) highlight((Math.max(active, step > 0 ? -1 : 0) + step + suggestions.length) % suggestions.length);
  else if (suggestions.length && event.key === "Tab" && !event.shiftKey) pick(suggestions[Math.max(active, 0)]);
  else if (suggestions.length && event.key === "Escape") offer([]);
  else if (isEnter && active >= 0) pick(suggestions[active]);
  else if (isEnter) byId("composer").requestSubmit();
  else return;
  event.preventDefault();
}

/** What is refused comes back, to be corrected. */
async function send(act) {
  const [typed, attached] = [text.value, files];
  if (!typed.trim() && !attached.length) return;
  setText("");
  setFiles([]);
  offer([]);
  const outcome = await act({ kind: "write", text: typed, files: await Promise.all(attached.map(encode)) });
  if (outcome.error && !text.value) {
    setText(typed);
    setFiles(attached);
  }
}

function encode(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve([file.name, reader.result?.split(",")[1] ?? ""]);
    reader.readAsDataURL(file);
  });
}

function setText(value) {
  if (text.value !== value) text.value = value;
  sessionStorage.setItem(draft, value);
  text.rows = 1;
  while (value && text.rows < 6 && text.scrollHeight > text.clientHeight) text.rows += 1;
}

function setFiles(chosen) {
  files = chosen;
  const chips = files.map((file) =>
    button(`${file.name} ×`, () => setFiles(files.filter((other) => other !== file)), { title: words["page-remove-file"] }),
  );
  byId("attached").replaceChildren(...chips);
}

function offer(offered, pick) {
  suggestions = offered;
  const items = offered.map((suggestion, index) =>
    element(
      "li",
      { id: `suggestion-${index}`, role: "option", onclick: () => pick(suggestion) },
      element("b", {}, suggestion.label),
      element("small", {}, suggestion.description),
    ),
  );
  list.replaceChildren(...items);
  list.hidden = !items.length;
  highlight(-1);
}

function highlight(index) {
  active = index;
  [...list.children].forEach((item, place) => (item.ariaSelected = place === index));
  list.children[index]?.scrollIntoView({ block: "nearest" });
  text.setAttribute("aria-activedescendant", list.children[index]?.id ?? "");
}

// Or pressing a suggestion would take the focus, and close the list before the click.
list.onmousedown = (event) => event.preventDefault();
