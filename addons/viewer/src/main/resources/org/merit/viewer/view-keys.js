// The viewer's keys, and the help that lists them. Digits, Enter, Delete, N and C are left to the page.
import { make } from "./view-dom.js";
import { boxCorner, moveMark, placeMark, rulerEnd } from "./view-drawing.js";
import { CT_WINDOWS } from "./view-model.js";
import { COLOUR_MAPS } from "./view-painter.js";
import { PLANES } from "./view-planes.js";
import { clamp } from "./view-volume.js";

const ARROWS = { arrowleft: [-1, 0], arrowright: [1, 0], arrowup: [0, -1], arrowdown: [0, 1] };
/** Held down, these would heap up marks, or close a box or a ruler on its own start. */
const ONCE = ["m", "b", "d"];

/** The keys that work now: how each is written, what it does, its names, and an action given the name and Shift. */
function bindings(model, projection) {
  const { look, display, task, flat, scrolls, cursor } = model;
  const cycle = (name, choices) => () =>
    model.restyle({ [name]: choices[(choices.indexOf(look[name]) + 1) % choices.length] });
  const toggle = (name) => cycle(name, [true, false]);
  const signed = (act) => (_, shift) => act(shift ? -1 : 1);
  const letter = (key, text, act) => ({ label: key, keys: [key.toLowerCase()], text, act });
  const selected = model.marks.find((mark) => mark.selected);
  return [
    {
      label: "← → ↑ ↓",
      keys: Object.keys(ARROWS),
      text: "Move the cursor; with Shift, faster",
      act: (key, shift) => model.step(...ARROWS[key].map((voxels) => voxels * (shift ? 5 : 1))),
    },
    scrolls && {
      label: "PgUp PgDn",
      keys: ["pageup", "pagedown"],
      text: "Scroll the slices; with Shift, faster",
      act: (key, shift) => model.scroll(PLANES[model.active], (key === "pageup" ? 1 : -1) * (shift ? 5 : 1)),
    },
    task === "mark" && letter("M", "Place a mark at the cursor", () => placeMark(model, cursor)),
    task === "mark" && letter("G", "Move the selected mark to the cursor", () => moveMark(model, selected, cursor)),
    task === "box" && letter("B", "Set a corner of the box, then the opposite one", () => boxCorner(model)),
    letter("D", "Start measuring a distance, then end it", () => rulerEnd(model)),
    { label: "+ −", keys: ["+", "=", "-"], text: "Zoom", act: (key) => model.magnify(key === "-" ? 0.8 : 1.25) },
    letter("Z", "Pan the cursor to the middle", () => model.pan(model.active, cursor)),
    !flat && letter("P", "Next plane", cycle("large", Object.keys(PLANES))),
    !flat && letter("L", "One plane or three", toggle("three")),
    ...(display.windowLocked
      ? []
      : [
          letter(
            "W",
            "Widen the window; with Shift, narrow it",
            signed((sign) => model.adjustWindow(1.25 ** sign, 0)),
          ),
          letter(
            "E",
            "Raise the level; with Shift, lower it",
            signed((sign) => model.adjustWindow(1, 0.05 * sign)),
          ),
        ]),
    letter("K", "Next colour map", cycle("colourMap", Object.keys(COLOUR_MAPS))),
    ...(display.fusion
      ? [
          letter("F", "PET, fused or CT", cycle("layers", ["IMAGE", "FUSED", "CT"])),
          letter(
            "O",
            "More PET in the blend; with Shift, less",
            signed((sign) => model.restyle({ blend: clamp(look.blend + 0.1 * sign, 0, 1) })),
          ),
          letter("T", "Next CT window", cycle("ctWindow", Object.keys(CT_WINDOWS))),
        ]
      : []),
    model.offersMip && letter("I", "Show or hide the MIP", toggle("mip")),
    model.offersMip &&
      letter(
        "Q",
        "Turn the MIP; with Shift, back",
        signed((sign) => model.turn(15 * sign)),
      ),
    model.offersMip &&
      scrolls &&
      letter("H", "Go to the hottest voxel on the cursor's ray in the MIP", () =>
        model.moveCursor(projection.hottest(cursor) ?? cursor),
      ),
    letter("X", "Show or hide the cursor", toggle("crosshair")),
    letter("R", "Reset the view", () => model.reset()),
  ].filter(Boolean);
}

function gestures({ scrolls, display, offersMip, task }) {
  return [
    task === "mark" && ["Click", "Place a mark, or select one; drag a mark to move it"],
    task === "box" && ["Drag", scrolls ? "Draw the box; in a second plane, its depth" : "Draw the box"],
    ["Wheel", scrolls ? "Scroll the slices; with Ctrl, zoom" : "Zoom"],
    ["Shift + drag", "Pan"],
    !display.windowLocked && ["Right drag", "Window across, level up and down"],
    offersMip && [
      "On the MIP",
      scrolls ? "Click to go to the hottest voxel; the wheel turns it" : "The wheel turns it",
    ],
  ].filter(Boolean);
}

/** Listens on the root. Gives the function that opens the help. */
export function watchKeys(root, model, projection) {
  const list = make("dl", {});
  const close = make("button", { type: "button", class: "small" }, "Close");
  const heading = make("header", {}, make("h2", {}, "The viewer's keys"), close);
  const dialog = make("dialog", { class: "viewer-help", "aria-label": "The viewer's keys" }, heading, list);
  close.addEventListener("click", () => dialog.close());
  root.append(dialog);

  const help = () => {
    const keys = bindings(model, projection).map(({ label, text }) => [make("kbd", {}, label), text]);
    const rows = [...keys, [make("kbd", {}, "Esc"), "Clear the ruler"], ...gestures(model)];
    list.replaceChildren(...rows.map(([term, text]) => make("div", {}, make("dt", {}, term), make("dd", {}, text))));
    dialog.showModal();
  };

  root.addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    const pressesButton = event.target.matches("button") && (key === "enter" || key === " ");
    if (dialog.open || pressesButton || event.target.matches("input, select")) {
      // A digit typed into the window must not rate the case.
      event.stopPropagation();
      return;
    }
    if (!model.image || event.ctrlKey || event.metaKey || event.altKey) {
      return;
    }
    const clears = key === "escape" && (model.ruler || model.corner);
    const act = clears
      ? () => model.set({ ruler: null, corner: null })
      : key === "?"
        ? help
        : bindings(model, projection).find(({ keys }) => keys.includes(key))?.act;
    if (act) {
      event.preventDefault();
      event.stopPropagation();
      if (!(event.repeat && ONCE.includes(key))) {
        act(key, event.shiftKey);
      }
    }
  });
  return help;
}
