// Builds elements. Strings only ever become text nodes or attributes, so study text cannot become markup.

export const byId = (id) => document.getElementById(id);

/** An attribute whose value is a function, such as `click`, is a listener. Children that are false are left out. */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else element.setAttribute(name, value);
  }
  element.append(...children.flat().filter(Boolean));
  return element;
}

export const button = (attributes, ...children) => el("button", { type: "button", ...attributes }, ...children);

/** A key, shown beside the control that it works. */
export const keyCap = (name) => el("kbd", { "aria-hidden": "true" }, name);

/** Shows the text, or hides the element if there is none. */
export function say(element, text) {
  element.hidden = !text;
  setText(element, text ?? "");
}

/** Leaves the same text alone, so that a screen reader does not say it again. */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** Long enough that the second half of a double press cannot dismiss what the first half brought up. */
export const HOLD_MS = 400;

export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
