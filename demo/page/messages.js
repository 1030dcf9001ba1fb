// One message, as elements.

import { chooseFrom, enlarge } from "./dialogs.js";
import { button, element, showTimes, words } from "./dom.js";

const BUTTON = 2;
const STYLES = { 1: "primary", 2: "secondary", 3: "success", 4: "danger" };

/** `act` sends what the reader does with it. */
export function drawMessage(message, act) {
  // The server has made this HTML from the message's markdown, with every character of the text escaped.
  const text = element("div", { className: "text", innerHTML: message.html });
  const rows = message.rows.map((row) =>
    element("div", { className: "row" }, ...row.map((described) => control(message, described, act))),
  );
  const article = element(
    "article",
    { id: `message-${message.id}`, tabIndex: -1 },
    heading(message),
    message.loading ? element("p", { className: "small" }, words["page-thinking"]) : text,
    ...message.files.map(drawFile),
    rows.length > 0 && element("div", { className: "controls" }, ...rows),
    message.private && privateNote(message, act),
  );
  article.classList.toggle("calls-me", message.callsMe);
  article.classList.toggle("private", message.private);
  showTimes(article);
  return article;
}

function heading(message) {
  const avatar = message.bot
    ? element("img", { className: "avatar", src: "flag.svg", alt: "" })
    : element("span", { className: "avatar", ariaHidden: true }, message.author[0]);
  const time = element("time", { dateTime: message.at });
  time.dataset.style = "t";
  const command = message.command && element("code", {}, message.command);
  return element("div", { className: "heading" }, avatar, element("b", {}, message.author), time, command);
}

function drawFile(file) {
  if (!file.width) {
    const size = element("small", {}, `${Math.ceil(file.bytes / 1000)} kB`);
    return element("a", { className: "file", href: file.url, download: file.name }, `↓ ${file.name} `, size);
  }
  const picture = element("img", { src: file.url, alt: file.name, width: file.width, height: file.height });
  picture.loading = "lazy";
  return button(picture, () => enlarge(file), { className: "picture", title: words["page-picture"] });
}

function control(message, described, act) {
  const tap = async (pressed, chosen) => {
    if (pressed.ariaBusy) return;
    pressed.ariaBusy = true;
    await act({ kind: "tap", subject: message.id, text: described.custom_id, chosen });
    pressed.ariaBusy = null;
  };
  if (described.type === BUTTON) {
    const looks = { className: STYLES[described.style], disabled: described.disabled };
    return button(described.label, (event) => tap(event.currentTarget), looks);
  }
  const chosen = described.options.filter((option) => option.default).map((option) => option.label);
  const shown = element("span", {}, described.placeholder, chosen.length > 0 && element("b", {}, chosen.join(", ")));
  const open = async ({ currentTarget }) => {
    const values = await chooseFrom(described);
    if (values) await tap(currentTarget, values);
  };
  return button(shown, open, { className: "menu", ariaHasPopup: "dialog", disabled: described.disabled });
}

function privateNote(message, act) {
  const dismiss = button(words["page-dismiss"], () => act({ kind: "dismiss", subject: message.id }), { className: "link" });
  return element("p", { className: "small" }, `${words["page-only-you"]} · `, dismiss);
}
