// The bar below the images: the colour bar between the window's ends, and the value at the pointer or the cursor.
import { make, rounded } from "./view-dom.js";
import { distance } from "./view-volume.js";

const RAMP = { width: 256, height: 2, values: Float32Array.from({ length: 512 }, (_, index) => index % 256) };

export function statusBar(model, stage, { colours, fusion }) {
  const { unit, windowLocked } = model.display;
  const ramp = make("canvas", { class: "viewer-ramp" });
  const readout = make("span", { class: "viewer-readout" });
  const ends = { low: windowEnd("low", "Bottom of the window"), high: windowEnd("high", "Top of the window") };
  let painted = null;

  function windowEnd(end, title) {
    const input = make("input", { type: "number", step: "any", title, "aria-label": title });
    input.disabled = windowLocked;
    input.addEventListener("change", () => {
      model.restyle({ window: { ...model.look.window, [end]: input.valueAsNumber } });
      input.value = rounded(model.look.window[end]);
    });
    input.addEventListener("keydown", (event) => {
      if (event.key === "Enter" || event.key === "Escape") {
        stage.focus();
      }
    });
    return input;
  }

  function read() {
    const { image, ct, ruler, hover, cursor, moved, look, peers } = model;
    // The cursor opens on the cue, and the value there would answer the question unasked.
    const asked = hover && image.contains(hover) ? hover : moved && cursor;
    // Alternatives are to be told apart by eye, not by comparing two numbers.
    const point = peers.length === 1 && asked;
    const value = point && image.valueAt(point);
    const hu = point && ct?.valueAt(ct.toPoint(image.toDisplay(point)));
    readout.textContent = [
      ruler && `${distance(ruler.from, ruler.to ?? cursor).toFixed(1)} mm`,
      look.zoom > 1 && `× ${look.zoom.toFixed(1)}`,
      Number.isFinite(value) && `${rounded(value)} ${unit}`.trim(),
      Number.isFinite(hu) && `${Math.round(hu)} HU`,
    ]
      .filter(Boolean)
      .join("  ·  ");
  }

  function update(painter) {
    for (const [end, input] of Object.entries(ends)) {
      if (input !== document.activeElement) {
        input.value = rounded(model.look.window[end]);
      }
    }
    if (painted !== model.sliceColours) {
      painted = model.sliceColours;
      painter.paint(RAMP, { low: 0, high: 255 }, painted, ramp);
    }
    read();
  }

  model.on("hover", read);
  const note = make("span", {}, [unit, windowLocked && "locked"].filter(Boolean).join(", "));
  const window = make("div", { class: "viewer-group viewer-window" }, ends.low, ramp, ends.high, note);
  return { element: make("div", { class: "viewer-bar viewer-status" }, window, colours, fusion, readout), update };
}
