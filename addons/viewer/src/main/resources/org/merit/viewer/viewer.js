// The image viewer. Positions are {x, y, z} in display LPS millimetres; planes are AXIAL, CORONAL and SAGITTAL.
import { make } from "./view-dom.js";
import { Model } from "./view-model.js";
import { Screen } from "./view-screen.js";
import { Volume } from "./view-volume.js";

const models = new WeakMap();

const styled = new Promise((resolve, reject) => {
  const link = make("link", { rel: "stylesheet", href: new URL("viewer.css", import.meta.url) });
  link.addEventListener("load", resolve);
  link.addEventListener("error", () => reject(new Error("The viewer could not be loaded. Reload the page.")));
  document.head.append(link);
});

/**
 * Fills the element, which must have a height, with a viewer for a study's display settings. If the browser cannot
 * draw, the element says so and this fails with the same message.
 */
export async function createViewer(element, display) {
  await styled;
  const model = new Model(display);
  const screen = new Screen(model);
  element.append(screen.root);
  await screen.connect();
  let latest = null;

  const viewer = {
    /** Shows NIfTI files in the study's default view. Marks, truth and box stay as they were set. */
    async show(files) {
      latest = files;
      const image = await Volume.read(files.image);
      const ct = files.ct ? await Volume.read(files.ct) : null;
      await screen.connect();
      if (latest === files) {
        const focus = image.toPoint(files.focusMm);
        model.load(image, ct, image.contains(focus) ? focus : image.within(focus));
        screen.draw();
        latest = null;
      }
    },
    setMarks: (marks) => model.set({ marks }),
    setTruth: (truth) => model.set({ truth }),
    setBox: (box) => model.set({ box }),
    /** What the reader may draw: mark, box, or navigate for nothing. */
    setTool(task) {
      if (task !== model.task) {
        model.set({ task, tool: task, corner: null });
      }
    },
    goTo: (mm) => model.moveCursor(model.image.toPoint(mm)),
    cursorMm: () => model.image.toDisplay(model.cursor),
    /** The nearest voxel's value, or null outside the image. */
    valueAt: (mm) => model.image.valueAt(model.image.toPoint(mm)),
    /** Where a position lies in a plane or the MIP, as {x, y} in client coordinates; null if that is hidden. */
    screenPoint(plane, mm) {
      const pane = screen.panes.find(({ key, shown }) => key === plane && shown);
      if (!pane) {
        return null;
      }
      const { left, top, toPixel } = pane.geometry();
      const [x, y] = toPixel(model.image.toPoint(mm));
      return { x: left + x, y: top + y };
    },
    focus: () => screen.stage.focus({ preventScroll: true }),
    /** The events are place(mm), move(id, mm), select(id) and box({fromMm, toMm}). */
    on: (event, listener) => model.on(event, listener),
    destroy() {
      screen.remove();
      model.load(null, null, null);
    },
  };
  models.set(viewer, model);
  return viewer;
}

/** Keeps the viewers' windows, colours, layouts and zoom alike. Each keeps its own cursor. */
export function linkViewers(viewers) {
  const peers = viewers.map((viewer) => models.get(viewer));
  for (const model of peers) {
    model.peers = peers;
  }
}
