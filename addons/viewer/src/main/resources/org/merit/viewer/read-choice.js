// The panel of a forced choice. The first digit chooses an image and the next gives the confidence.
import { button, el } from "./read-dom.js";
import { createScale } from "./read-scale.js";

export function choicePanel(task, stage, draft) {
  const choose = (choice) => draft.change({ choice });
  const scale = createScale("Confidence", task.scale, (rating) => draft.change({ rating }));
  const choices = stage.places.map((place, i) => {
    const choice = button({ class: "choice", click: () => choose(i) }, `Image ${i + 1}`);
    place.prepend(choice);
    return choice;
  });
  const radios = choices.map((_, i) => el("input", { type: "radio", name: "choice", change: () => choose(i) }));
  const steps = radios.map((radio, i) => el("label", {}, radio, el("span", {}, `${i + 1}`)));

  return {
    element: el(
      "div",
      {},
      el("fieldset", { class: "scale" }, el("legend", {}, "Image"), el("div", { class: "steps" }, steps)),
      scale.element,
    ),
    submitsFromField: true,
    keys: [
      [`1–${choices.length}`, "Choose an image"],
      [`${task.scale.lowest}–${task.scale.highest}`, "Then give your confidence"],
      ["Del", "Choose again"],
      ["N", "Give the viewer’s keys to the next image"],
    ],

    render({ choice, rating }) {
      scale.show(rating);
      choices.forEach((element, i) => {
        element.setAttribute("aria-pressed", i === choice);
        element.disabled = !draft.editable;
        radios[i].checked = i === choice;
        stage.places[i].classList.toggle("chosen", i === choice);
      });
    },

    missing({ choice, rating }) {
      if (choice === null) return `Choose an image, 1 to ${choices.length}.`;
      return rating === null ? `Image ${choice + 1} is chosen. Now give your confidence, ${scale.range}.` : null;
    },

    digit(n) {
      if (draft.value.choice !== null) scale.digit(n);
      else if (n >= 1 && n <= choices.length) choose(n - 1);
    },
    erase: () => draft.change({ choice: null, rating: null }),
    next() {
      const at = stage.places.findIndex((place) => place.contains(document.activeElement));
      stage.viewers[(at + 1) % choices.length].focus();
    },
  };
}
