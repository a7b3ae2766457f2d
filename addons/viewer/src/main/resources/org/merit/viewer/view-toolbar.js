// The controls above the images. Each shows the model, and hands the focus back to the images after a click.
import { make } from "./view-dom.js";
import { CT_WINDOWS } from "./view-model.js";
import { COLOUR_MAPS } from "./view-painter.js";
import { PLANES } from "./view-planes.js";

/** Outlines on a square of 16. */
const ICONS = {
  navigate: "M8 1v4M8 11v4M1 8h4M11 8h4",
  mark: "M8 2.5a5.5 5.5 0 1 0 0 11a5.5 5.5 0 0 0 0-11M8 5.8v4.4M5.8 8h4.4",
  box: "M2.5 3.5h11v9h-11z",
  pan: "M8 1.5v13M1.5 8h13M6 3.5l2-2l2 2M6 12.5l2 2l2-2M3.5 6l-2 2l2 2M12.5 6l2 2l-2 2",
  window: "M8 2a6 6 0 1 0 0 12a6 6 0 0 0 0-12v12M8 5h5M8 8h6M8 11h5",
  ruler: "M1.5 11l9.5-9.5l3.5 3.5l-9.5 9.5zM4.5 8l1.5 1.5M6.5 6l1.5 1.5M8.5 4l1.5 1.5",
  zoomIn: "M7 2a5 5 0 1 0 0 10a5 5 0 0 0 0-10M10.7 10.7l3.8 3.8M5 7h4M7 5v4",
  zoomOut: "M7 2a5 5 0 1 0 0 10a5 5 0 0 0 0-10M10.7 10.7l3.8 3.8M5 7h4",
  three: "M1.5 2.5h13v11h-13zM9.5 2.5v11M9.5 8h5",
  reset: "M3 5.5a5.5 5.5 0 1 1-.4 3.5M2.5 2v3.8h3.8",
};

function icon(name) {
  const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("viewBox", "0 0 16 16");
  path.setAttribute("d", ICONS[name]);
  svg.append(path);
  return svg;
}

export function toolbar(model, stage, help) {
  const updates = [];
  const group = (name, ...controls) => make("div", { class: `viewer-group viewer-${name}` }, ...controls);

  function button(title, face, act, pressed, shown) {
    const control = make("button", { type: "button", title, "aria-label": title }, ...face);
    control.addEventListener("click", (event) => {
      if (event.detail > 0) {
        stage.focus();
      }
      if (model.image) {
        act();
      }
    });
    updates.push(() => {
      control.ariaPressed = pressed ? String(pressed()) : null;
      control.hidden = shown ? !shown() : false;
    });
    return control;
  }

  const tool = (name, title, shown) =>
    button(
      title,
      [icon(name), make("span", {}, title)],
      () => model.set({ tool: name }),
      () => model.tool === name,
      shown,
    );
  const choice = (name, value, text, key) =>
    button(
      `${text} (${key})`,
      [text],
      () => model.restyle({ [name]: value }),
      () => model.look[name] === value,
    );
  const toggle = (name, title, face) =>
    button(
      title,
      [face],
      () => model.restyle({ [name]: !model.look[name] }),
      () => model.look[name],
    );

  /** Binds a select or a slider to a part of the look. */
  function field(control, name, title, read, enabled = () => true) {
    let pointed = false;
    Object.assign(control, { title, ariaLabel: title });
    control.addEventListener("pointerdown", () => {
      pointed = true;
    });
    control.addEventListener("input", () => model.restyle({ [name]: read(control.value) }));
    control.addEventListener("change", () => {
      if (pointed) {
        stage.focus();
      }
      pointed = false;
    });
    updates.push(() => Object.assign(control, { value: model.look[name], disabled: !enabled() }));
    return control;
  }

  const select = (names) => make("select", {}, ...names.map(([value, text]) => make("option", { value }, text)));
  const ctWindows = Object.entries(CT_WINDOWS).map(([key, { name }]) => [key, name]);
  const slider = make("input", { type: "range", min: 0, max: 1, step: 0.05 });

  const element = make(
    "div",
    { class: "viewer-bar", role: "group", "aria-label": "Viewer tools" },
    group(
      "tools",
      tool("mark", "Mark", () => model.task === "mark"),
      tool("box", "Box", () => model.task === "box"),
      tool("navigate", "Cursor"),
      tool("pan", "Pan"),
      !model.display.windowLocked && tool("window", "Window"),
      tool("ruler", "Ruler"),
    ),
    group(
      "zoom",
      button("Zoom out (−)", [icon("zoomOut")], () => model.magnify(0.8)),
      button("Zoom in (+)", [icon("zoomIn")], () => model.magnify(1.25)),
    ),
    !model.flat &&
      group(
        "planes",
        ...Object.entries(PLANES).map(([key, { name }]) => choice("large", key, name, "P")),
        toggle("three", "Three planes (L)", icon("three")),
        model.offersMip && toggle("mip", "Maximum-intensity projection (I)", "MIP"),
      ),
    group(
      "last",
      button("Reset the view (R)", [icon("reset")], () => model.reset()),
      button("The viewer's keys (?)", ["?"], help),
    ),
  );
  const colours = field(select(Object.entries(COLOUR_MAPS)), "colourMap", "Colour map (K)", String);
  updates.push(() => Object.assign(colours, { value: model.sliceColours }));
  const fusion =
    model.display.fusion &&
    group(
      "fusion",
      choice("layers", "IMAGE", "PET", "F"),
      choice("layers", "FUSED", "Fused", "F"),
      choice("layers", "CT", "CT", "F"),
      field(slider, "blend", "Share of PET in the blend (O)", Number, () => model.look.layers === "FUSED"),
      field(select(ctWindows), "ctWindow", "CT window (T)", String, () => model.look.layers !== "IMAGE"),
    );
  const update = () => {
    for (const each of updates) {
      each();
    }
  };
  return { element, colours, fusion, update };
}
