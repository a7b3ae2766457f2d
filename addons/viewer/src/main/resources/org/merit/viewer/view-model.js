// What one viewer shows. The toolbar, the keys and the pointer all act through these methods.
import { PLANES } from "./view-planes.js";
import { clamp, plus } from "./view-volume.js";

export const CT_WINDOWS = {
  SOFT: { name: "Soft tissue", low: -160, high: 240 },
  LUNG: { name: "Lung", low: -1350, high: 150 },
  BONE: { name: "Bone", low: -500, high: 1300 },
};

const MOST_ZOOM = 16;

export class Model {
  image = null;
  ct = null;
  /** In display LPS, as the page gave them. */
  marks = [];
  truth = [];
  box = null;
  /** What the page lets the reader draw: navigate for nothing, mark or box. */
  task = "navigate";
  /** The viewers that look alike, this one among them. */
  peers = [this];
  #listeners = [];

  constructor(display) {
    this.display = display;
    this.scrolls = display.mode === "VOLUME";
    this.flat = display.mode === "SLICE";
    this.offersMip = display.mip && !this.flat;
    this.load(null, null, null);
  }

  on(event, listener) {
    this.#listeners.push({ event, listener });
  }

  emit(event, ...details) {
    for (const each of this.#listeners.filter((candidate) => candidate.event === event)) {
      each.listener(...details);
    }
  }

  set(changes) {
    Object.assign(this, changes);
    this.emit("change");
  }

  load(image, ct, focus) {
    this.set({ image, ct, focus, cursor: focus, moved: false, tool: this.task, ...this.#defaults() });
  }

  /** Back to the study's view, at the same place. */
  reset() {
    for (const peer of this.peers) {
      peer.set(peer.#defaults());
    }
  }

  #defaults() {
    const { plane, windowLow: low, windowHigh: high, colourMap } = this.display;
    const look = { window: { low, high }, colourMap, layers: "IMAGE", blend: 0.5, ctWindow: "SOFT", zoom: 1 };
    Object.assign(look, { large: plane, three: !this.flat, mip: this.offersMip, degrees: 0, crosshair: this.scrolls });
    return { look, active: plane, pans: {}, ruler: null, corner: null, hover: null };
  }

  /** Changes the look of every linked viewer. This is the only way to the window, so a lock holds for all routes. */
  restyle(changes) {
    const { window } = changes;
    if (
      window &&
      (this.display.windowLocked || !(window.high > window.low && Number.isFinite(window.high - window.low)))
    ) {
      this.emit("change");
      return;
    }
    for (const peer of this.peers) {
      const look = { ...peer.look, ...changes };
      peer.set({ look, active: "large" in changes || !look.three ? look.large : peer.active });
    }
  }

  /** Multiplies the window's width, keeping its bottom, and moves it by a fraction of that width. */
  adjustWindow(factor, shift) {
    const { low, high } = this.look.window;
    const studyWidth = this.display.windowHigh - this.display.windowLow;
    const width = clamp((high - low) * factor, studyWidth / 1000, studyWidth * 1000);
    this.restyle({ window: { low: low + shift * width, high: low + (shift + 1) * width } });
  }

  /** The colour map of the slices: grey over a grey CT would be unreadable. */
  get sliceColours() {
    return this.look.layers === "FUSED" && this.look.colourMap.endsWith("GREY") ? "HOT" : this.look.colourMap;
  }

  /** The middle of the slice that a plane shows, along its depth. */
  depthMm(plane) {
    const through = this.image.within(this.scrolls ? this.cursor : this.focus);
    return this.image.centreOf(this.image.voxelOf(through))[plane.depth];
  }

  moveCursor(point) {
    this.set({ cursor: this.image.contains(point) ? point : this.image.within(point), moved: true, hover: null });
    this.emit("cursor");
  }

  /** Moves by whole voxels in the active plane. */
  step(right, down) {
    const plane = PLANES[this.active];
    const voxel = this.image.voxelOf(this.cursor.with(plane.depth, this.depthMm(plane)));
    this.moveCursor(this.image.centreOf(plus(plus(voxel, plane.right, right), plane.down, down)));
    this.showCursor();
  }

  showCursor() {
    this.set({ look: { ...this.look, crosshair: true } });
  }

  scroll(plane, slices) {
    if (this.scrolls) {
      this.moveCursor(this.cursor.with(plane.depth, this.depthMm(plane) + slices * this.image.spacing[plane.depth]));
    }
  }

  turn(degrees) {
    this.restyle({ degrees: (this.look.degrees + degrees + 360) % 360 });
  }

  /** Zooms every linked viewer about its cursor, or this one about a point that is given. */
  magnify(factor, about = this.cursor) {
    const zoom = clamp(this.look.zoom * factor, 1, MOST_ZOOM);
    for (const peer of this.peers.filter((each) => each.image)) {
      const anchor = peer === this ? about : peer.cursor;
      const panned = (key) => [key, plus(anchor, plus(peer.centre(key), anchor, -1), peer.look.zoom / zoom)];
      peer.pans = zoom === 1 ? {} : Object.fromEntries(Object.keys(PLANES).map(panned));
    }
    this.restyle({ zoom });
  }

  /** The point in the middle of a pane. */
  centre(key) {
    return this.pans[key] ?? this.image.middle;
  }

  pan(key, centre) {
    this.set({ pans: { ...this.pans, [key]: this.image.within(centre) } });
  }
}
