// Menus, forms and enlarged pictures. Each is built afresh, so nothing carries over from one to the next.

import { button, element, words } from "./dom.js";

const PARAGRAPH = 2;

/** Resolves with what the content passes to `close`, or with nothing if it is dismissed. */
function ask(title, build, className = "") {
  return new Promise((resolve) => {
    const dialog = element("dialog", { ariaLabel: title, className });
    const close = (answer) => {
      resolve(answer);
      dialog.close();
    };
    dialog.onclose = () => {
      resolve();
      dialog.remove();
    };
    dialog.append(build(close));
    // A form holds typing, which a stray tap outside it must not lose.
    dialog.addEventListener("click", (event) => className !== "form" && event.target === dialog && close());
    document.body.append(dialog);
    dialog.showModal();
    // Left to itself, the browser would focus the whole of a list that scrolls.
    dialog.querySelector(".fields :is(input, textarea, button):enabled")?.focus();
  });
}

function sheet(title, fields, close, confirm, onsubmit) {
  const buttons = element("footer", {}, button(words["page-cancel"], () => close()), confirm);
  const form = element("form", {}, element("h2", {}, title), element("div", { className: "fields" }, ...fields), buttons);
  form.onsubmit = (event) => {
    event.preventDefault();
    onsubmit();
  };
  return form;
}

function optionWords(option) {
  return element("span", {}, option.label, option.description && element("small", {}, option.description));
}

/** The values chosen. */
export function chooseFrom(menu) {
  return ask(menu.placeholder, (close) => {
    if (menu.max_values === 1 && menu.min_values === 1) {
      const options = menu.options.map((option) =>
        button(optionWords(option), () => close([option.value]), { className: "option", ariaCurrent: option.default }),
      );
      return sheet(menu.placeholder, options, close);
    }
    const boxes = menu.options.map((option) =>
      element("input", { type: "checkbox", value: option.value, checked: option.default }),
    );
    const ticked = () => boxes.filter((box) => box.checked);
    const done = element("button", { className: "primary" }, words["page-done"]);
    const keepToLimits = (event) => {
      if (event && menu.max_values === 1) for (const box of boxes) box.checked &&= box === event.target;
      const full = menu.max_values > 1 && ticked().length >= menu.max_values;
      for (const box of boxes) box.disabled = full && !box.checked;
      done.disabled = ticked().length < menu.min_values;
    };
    keepToLimits();
    const options = boxes.map((box, index) =>
      element("label", { className: "option", onchange: keepToLimits }, box, optionWords(menu.options[index])),
    );
    return sheet(menu.placeholder, options, close, done, () => close(ticked().map((box) => box.value)));
  });
}

/** What was typed in each box, by its id. */
export function fillIn(form) {
  return ask(form.title, (close) => {
    const inputs = form.components.map(({ component: box }) =>
      element(box.style === PARAGRAPH ? "textarea" : "input", {
        name: box.custom_id,
        value: box.value ?? "",
        placeholder: box.placeholder ?? "",
        required: box.required,
        maxLength: box.max_length,
        rows: Math.min(12, 2 + (box.value ?? "").split("\n").length),
        spellcheck: false,
      }),
    );
    const fields = inputs.map((input, index) => element("label", {}, form.components[index].label, input));
    const submit = element("button", { className: "primary" }, words["page-submit"]);
    const filled = () => Object.fromEntries(inputs.map((input) => [input.name, input.value]));
    return sheet(form.title, fields, close, submit, () => close(filled()));
  }, "form");
}

export function enlarge(file) {
  const picture = element("img", { src: file.url, alt: file.name });
  return ask(file.name, (close) => element("div", {}, button(words["page-close"], () => close()), picture), "picture");
}
