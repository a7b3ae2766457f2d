// The panel of a ROC study: one rating for the case, and perhaps a box.
import { button, el, keyCap } from "./read-dom.js";
import { createScale } from "./read-scale.js";

export function ratingPanel(task, stage, draft) {
  const [viewer] = stage.viewers;
  const scale = createScale("Rating", task.scale, (rating) => draft.change({ rating }));
  const removeBox = button(
    { class: "small", click: () => draft.change({ box: null }) },
    "Remove the box ",
    keyCap("Del"),
  );
  const noBox = el("p", { class: "note" }, "Drag around the finding, or press B at two opposite corners.");
  if (task.box) viewer.on("box", (box) => draft.change({ box }));

  return {
    element: el(
      "div",
      {},
      scale.element,
      task.box && el("section", {}, el("h2", {}, "Box (optional)"), noBox, removeBox),
    ),
    tool: task.box ? "box" : "navigate",
    submitsFromField: true,
    keys: [
      [`${task.scale.lowest}–${task.scale.highest}`, "Rate the case"],
      ...(task.box
        ? [
            ["B", "Set a corner of the box"],
            ["Del", "Remove the box"],
          ]
        : []),
    ],

    render({ rating, box }) {
      scale.show(rating);
      viewer.setBox(box);
      removeBox.hidden = box === null;
      noBox.hidden = box !== null;
    },
    missing: ({ rating }) => (rating === null ? `Rate the case, ${scale.range}.` : null),
    digit: scale.digit,
    erase: () => draft.change(draft.value.box ? { box: null } : { rating: null }),
  };
}
