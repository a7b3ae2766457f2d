// A rating: a row of buttons for a short scale, a slider and a number for a long one. Neither starts with a value.
import { el } from "./read-dom.js";

const MOST_BUTTONS = 10;

/** Gives {element, show(rating), digit(n), short, range}. `onRate` gets a rating, or null while what is typed is not one. */
export function createScale(label, scale, onRate) {
  const short = scale.highest - scale.lowest < MOST_BUTTONS;
  const control = short ? buttons(scale, onRate) : slider(label, scale, onRate);
  const ends = el(
    "div",
    { class: "ends note", id: "scale-ends" },
    el("span", {}, scale.lowLabel),
    el("span", {}, scale.highLabel),
  );
  const element = el(
    "fieldset",
    { class: "scale", "aria-describedby": "scale-ends" },
    el("legend", {}, label),
    control.element,
    ends,
  );
  return { ...control, element, short, range: `${scale.lowest} to ${scale.highest}` };
}

function buttons({ lowest, highest }, onRate) {
  const radios = Array.from({ length: highest - lowest + 1 }, (_, i) =>
    el("input", { type: "radio", name: "rating", value: lowest + i, change: () => onRate(lowest + i) }),
  );
  return {
    element: el(
      "div",
      { class: "steps" },
      radios.map((radio) => el("label", {}, radio, el("span", {}, radio.value))),
    ),
    show: (rating) => radios.forEach((radio, i) => (radio.checked = lowest + i === rating)),
    digit(n) {
      const rating = n === 0 && highest === 10 ? 10 : n;
      if (rating >= lowest && rating <= highest) onRate(rating);
    },
  };
}

function slider(label, { lowest, highest }, onRate) {
  const slid = () => onRate(range.valueAsNumber);
  // A click on the spot where the hidden thumb rests changes no value, and so sends no input event.
  const range = el("input", {
    type: "range",
    min: lowest,
    max: highest,
    "aria-label": `${label}, slider`,
    input: slid,
    click: slid,
  });
  const number = el("input", {
    type: "text",
    inputmode: "numeric",
    maxlength: 3,
    autocomplete: "off",
    placeholder: "–",
    id: "rating-number",
    "aria-label": `${label}, ${lowest} to ${highest}`,
    input: () => onRate(typed()),
  });

  function typed() {
    const rating = /^\d+$/.test(number.value.trim()) ? Number(number.value) : NaN;
    return rating >= lowest && rating <= highest ? rating : null;
  }

  return {
    element: el("div", { class: "slider" }, number, range),
    show(rating) {
      if (document.activeElement !== number || typed() !== rating) number.value = rating ?? "";
      number.setAttribute("aria-invalid", number.value !== "" && rating === null);
      range.value = rating ?? (lowest + highest) / 2;
      range.classList.toggle("unset", rating === null);
      range.setAttribute("aria-valuetext", rating ?? "Not rated");
    },
    digit(n) {
      number.focus();
      number.value = n;
      onRate(typed());
    },
  };
}
