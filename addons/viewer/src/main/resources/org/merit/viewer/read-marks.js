// The panel of a study with marks: exactly one in LROC, any number in FROC.
import { button, el, keyCap } from "./read-dom.js";
import { parseNumber } from "./read-draft.js";
import { createScale } from "./read-scale.js";

export function marksPanel(task, stage, draft) {
  const [viewer] = stage.viewers;
  const single = task.kind === "LROC";
  const selected = () => draft.value.marks.find((mark) => mark.id === draft.value.selected);
  const edit = (id, changes) =>
    draft.change({
      selected: id,
      marks: draft.value.marks.map((mark) => (mark.id === id ? { ...mark, ...changes } : mark)),
    });

  function place(positionMm) {
    const { marks, marksMade } = draft.value;
    if (single && marks.length > 0) return edit(marks[0].id, { positionMm });
    const there = marks.find((mark) => ["x", "y", "z"].every((axis) => mark.positionMm[axis] === positionMm[axis]));
    if (there) return draft.change({ selected: there.id });
    const mark = { id: marksMade + 1, positionMm, rating: null, typed: "" };
    draft.change({ marks: [...marks, mark], marksMade: mark.id, selected: mark.id, noLesion: false });
  }

  function visit(mark) {
    draft.change({ selected: mark.id });
    viewer.goTo(mark.positionMm);
    viewer.focus();
  }

  function erase() {
    const marks = draft.value.marks.filter((mark) => mark !== selected());
    // Nothing is selected afterwards, so that a second press cannot delete a mark in another slice.
    draft.change({ marks, selected: null, noLesion: false });
    viewer.focus();
  }

  viewer.on("place", place);
  viewer.on("move", (id, positionMm) => edit(id, { positionMm }));
  viewer.on("select", (id) => draft.change({ selected: id }));

  const scale = createScale("Rating", task.scale, (rating) => edit(draft.value.selected, { rating }));
  const measurement = el("input", {
    id: "measurement",
    type: "text",
    inputmode: "decimal",
    maxlength: 15,
    autocomplete: "off",
    input: () => edit(draft.value.selected, { typed: measurement.value }),
  });
  const heading = el("h2");
  const editor = el(
    "section",
    { class: "editor" },
    el("div", { class: "row" }, heading, button({ class: "small", click: erase }, "Delete ", keyCap("Del"))),
    scale.element,
    task.measurement &&
      el("div", { class: "field" }, el("label", { for: "measurement" }, task.measurement.name), measurement),
  );
  const list = el("ol", { id: "marks", "aria-label": "Marks" });
  const toggleNone = () => draft.change({ noLesion: !draft.value.noLesion });
  const none = button({ id: "no-lesion", click: toggleNone }, "No lesion ", keyCap("0"));
  const how = el(
    "p",
    { class: "note" },
    `Click ${single ? "the most suspicious place" : "each lesion"}, or move the cursor there and press M.`,
  );

  function lacks(mark) {
    if (mark.rating === null) return `a rating, ${scale.range}`;
    return task.measurement && parseNumber(mark.typed) === null ? `a number for “${task.measurement.name}”` : null;
  }

  function row(mark, i) {
    const summary = [mark.rating === null ? "not rated" : `rated ${mark.rating}`];
    if (task.measurement)
      summary.push(parseNumber(mark.typed) === null ? "not measured" : `measured ${parseNumber(mark.typed)}`);
    return el(
      "li",
      {},
      button(
        { "aria-current": mark === selected(), click: () => visit(mark) },
        `Mark ${i + 1} `,
        el("span", { class: lacks(mark) ? "lacking" : "note" }, summary.join(", ")),
      ),
    );
  }

  return {
    element: el("div", {}, how, editor, list, none),
    tool: "mark",
    keys: [
      ["M", "Mark the place under the cursor"],
      [`${task.scale.lowest}–${task.scale.highest}`, "Rate the selected mark"],
      ["G", "Move it to the cursor"],
      ["Del", "Delete it"],
      ["N", single ? "Go to the mark" : "Go to the next mark"],
      ...(single ? [] : [["0", "No lesion in this case"]]),
    ],

    render({ marks, noLesion }) {
      const mark = selected();
      viewer.setMarks(
        marks.map((each, i) => ({
          id: each.id,
          positionMm: each.positionMm,
          label: `${i + 1}`,
          selected: each === mark,
        })),
      );
      list.replaceChildren(...marks.map(row));
      how.hidden = marks.length > 0;
      none.hidden = single || marks.length > 0;
      none.setAttribute("aria-pressed", noLesion);
      editor.hidden = !mark;
      if (!mark) return;
      heading.textContent = `Mark ${marks.indexOf(mark) + 1}`;
      scale.show(mark.rating);
      if (measurement.value !== mark.typed) measurement.value = mark.typed;
      measurement.setAttribute("aria-invalid", mark.typed !== "" && parseNumber(mark.typed) === null);
    },

    missing({ marks, noLesion }) {
      if (marks.length === 0 && single) return "Mark the most suspicious place, even if the case looks normal.";
      if (marks.length === 0) return noLesion ? null : "Mark each lesion, or choose “No lesion”.";
      const i = marks.findIndex(lacks);
      return i < 0 ? null : `Mark ${i + 1} needs ${lacks(marks[i])}.`;
    },

    digit(n) {
      if (!selected()) {
        if (n === 0 && !none.hidden) toggleNone();
        return;
      }
      scale.digit(n);
      if (scale.short && task.measurement && selected().rating !== null && selected().typed === "") measurement.focus();
    },
    erase,
    next() {
      const { marks } = draft.value;
      if (marks.length > 0) visit(marks[(marks.indexOf(selected()) + 1) % marks.length]);
    },
  };
}
