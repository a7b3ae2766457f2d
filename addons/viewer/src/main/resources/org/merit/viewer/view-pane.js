// One picture on the screen: a plane, or the projection. It alone converts between points and CSS pixels.
import { make } from "./view-dom.js";
import { CT_WINDOWS } from "./view-model.js";
import { annotate } from "./view-overlays.js";
import { ctSlice, extent, PLANES, projection, slice, turned } from "./view-planes.js";
import { clamp, dot, plus } from "./view-volume.js";

/** Room for the orientation letters. */
const MARGIN_PX = 16;

const same = (a, b) => a.every((each, index) => each === b[index]);

/** A raster and its picture, each made again only when what it depends on has changed. */
class Layer {
  picture = document.createElement("canvas");
  #cut = [];
  #painted = [];

  cut(inputs, makeRaster) {
    if (!same(inputs, this.#cut)) {
      this.raster = makeRaster();
      this.#cut = inputs;
    }
    return this;
  }

  paint(painter, window, colourMap) {
    const inputs = [painter, this.raster, window.low, window.high, colourMap];
    if (!same(inputs, this.#painted)) {
      painter.paint(this.raster, window, colourMap, this.picture);
      this.#painted = inputs;
    }
    return this;
  }
}

export class Pane {
  #image = new Layer();
  #ct = new Layer();
  #place = make("span", {});

  /** The key is that of a plane, or MIP. */
  constructor(model, key) {
    this.model = model;
    this.key = key;
    this.projects = key === "MIP";
    this.canvas = make("canvas", {});
    const title = make("div", { class: "viewer-title" }, make("span", {}, this.view.name), this.#place);
    this.element = make("div", { class: "viewer-pane", "data-plane": key }, title, this.canvas);
  }

  get view() {
    return PLANES[this.key] ?? turned(this.model.look.degrees);
  }

  get shown() {
    const { large, three, mip } = this.model.look;
    return this.projects ? mip : three || large === this.key;
  }

  /** Where the image lies on the canvas now. The projection is the overview, so it is never zoomed. */
  geometry() {
    const { image, look } = this.model;
    const { right, down, depth } = this.view;
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    const sides = plus(image.last, image.spacing);
    const widthMm = this.projects ? Math.max(sides[0], sides[1]) : extent(right, sides);
    const fit = Math.min((width - 2 * MARGIN_PX) / widthMm, (height - 2 * MARGIN_PX) / extent(down, sides));
    const pxPerMm = fit * (this.projects ? 1 : look.zoom);
    const centre = this.model.centre(this.key);
    const [x0, y0] = [width / 2 - dot(centre, right) * pxPerMm, height / 2 - dot(centre, down) * pxPerMm];
    const base = this.projects ? [0, 0, 0] : [0, 0, 0].with(depth, this.model.depthMm(this.view));
    return {
      ...{ left, top, width, height, pxPerMm, x0, y0 },
      toPixel: (point) => [x0 + dot(point, right) * pxPerMm, y0 + dot(point, down) * pxPerMm],
      toPoint: (x, y) => plus(plus(base, right, (x - x0) / pxPerMm), down, (y - y0) / pxPerMm),
    };
  }

  /** Under the pointer, or at the pane's edge if the pointer has left it. */
  pointAt({ clientX, clientY }) {
    const { left, top, width, height, toPoint } = this.geometry();
    return toPoint(clamp(clientX - left, 1, width - 1), clamp(clientY - top, 1, height - 1));
  }

  /** How far a point lies from this slice's middle. The projection shows every depth. */
  offMm(point) {
    return this.projects ? 0 : Math.abs(point[this.view.depth] - this.model.depthMm(this.view));
  }

  holds(point) {
    return this.projects || this.offMm(point) <= this.model.image.spacing[this.view.depth] * 0.501;
  }

  /** In the projection, the hottest voxel on the ray through a point, or null. */
  hottest(point) {
    return this.#projection().raster.hottest(dot(point, this.view.right), dot(point, this.view.down));
  }

  /** Pans if the cursor has left the pane. */
  follow() {
    const { toPixel, width, height, pxPerMm } = this.geometry();
    const [x, y] = toPixel(this.model.cursor);
    const outside = x < 0 || x > width || y < 0 || y > height;
    if (outside && pxPerMm > 0 && !this.projects && this.holds(this.model.cursor)) {
      this.model.pan(this.key, this.model.cursor);
    }
  }

  draw(painter) {
    const geometry = this.geometry();
    const { x0, y0, pxPerMm, width, height } = geometry;
    this.canvas.width = Math.round(width * devicePixelRatio);
    this.canvas.height = Math.round(height * devicePixelRatio);
    if (!(pxPerMm > 0)) {
      return;
    }
    const pen = this.canvas.getContext("2d");
    pen.scale(this.canvas.width / width, this.canvas.height / height);
    // Layers add their light. A plain mix would turn a hot lesion over dark lung into a dull grey.
    pen.globalCompositeOperation = "screen";
    for (const [{ picture, raster }, opacity] of this.#layers(painter)) {
      const [x, y, w, h] = [raster.leftMm, raster.topMm, raster.widthMm, raster.heightMm].map((mm) => mm * pxPerMm);
      pen.globalAlpha = opacity;
      pen.drawImage(picture, x0 + x, y0 + y, w, h);
    }
    pen.globalAlpha = 1;
    pen.globalCompositeOperation = "source-over";
    annotate(pen, this, geometry);
    this.#place.textContent = this.#caption();
  }

  #caption() {
    const { image, look, flat } = this.model;
    if (this.projects) {
      return `${look.degrees}°`;
    }
    const { depth } = this.view;
    return flat ? "" : `${Math.round(this.model.depthMm(this.view) / image.spacing[depth]) + 1} / ${image.size[depth]}`;
  }

  #projection() {
    const { image, look } = this.model;
    return this.#image.cut([image, look.degrees], () => projection(image, this.view));
  }

  /** From the bottom up, each with its opacity. */
  #layers(painter) {
    const { image, ct, look, sliceColours } = this.model;
    if (this.projects) {
      return [[this.#projection().paint(painter, look.window, look.colourMap), 1]];
    }
    const depthMm = this.model.depthMm(this.view);
    const fused = ct && look.layers === "FUSED";
    const layers = [];
    if (ct && look.layers !== "IMAGE") {
      this.#ct.cut([ct, depthMm], () => ctSlice(image, ct, this.view, depthMm));
      layers.push([this.#ct.paint(painter, CT_WINDOWS[look.ctWindow], "GREY"), fused ? Math.sqrt(1 - look.blend) : 1]);
    }
    if (!ct || look.layers !== "CT") {
      this.#image.cut([image, depthMm], () => slice(image, this.view, depthMm));
      layers.push([this.#image.paint(painter, look.window, sliceColours), fused ? Math.min(1, 2 * look.blend) : 1]);
    }
    return layers;
  }
}
