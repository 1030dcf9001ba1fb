// Making elements, and the page's words and times.

export const words = {};
export const byId = (id) => document.getElementById(id);

/** Children that are strings go in as text, never as HTML. Those that are false or missing are left out. */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}

export function button(label, onclick, properties = {}) {
  return element("button", { type: "button", onclick, ...properties }, label);
}

export function useLanguage(language, catalogue) {
  Object.assign(words, catalogue);
  document.documentElement.lang = language;
  for (const node of document.querySelectorAll("[data-text]")) node.textContent = words[node.dataset.text];
  for (const node of document.querySelectorAll("[data-label]")) node.ariaLabel = words[node.dataset.label];
  for (const node of document.querySelectorAll("button[data-label]")) node.title = node.ariaLabel;
}

// Discord's styles of timestamp.
const STYLES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
};
const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];
let ahead = 0;

/** The demo's clock runs ahead of this machine's by all that has been skipped. */
export function setClock(now) {
  ahead = new Date(now) - Date.now();
}

export function showTimes(root, selector = "time") {
  const language = document.documentElement.lang;
  const locale = navigator.languages.find((tag) => tag.startsWith(language)) ?? language;
  for (const time of root.querySelectorAll(selector)) {
    const moment = new Date(time.dateTime);
    const style = STYLES[time.dataset.style];
    const text = style ? moment.toLocaleString(locale, style) : relative(moment, locale);
    if (time.textContent !== text) time.textContent = text;
  }
}

function relative(moment, locale) {
  const seconds = (moment - Date.now() - ahead) / 1000;
  const [unit, size] = UNITS.find(([, size]) => Math.abs(seconds) >= 1.5 * size) ?? UNITS.at(-1);
  return new Intl.RelativeTimeFormat(locale).format(Math.round(seconds / size), unit);
}
