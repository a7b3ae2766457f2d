// What a reader adds to an image: marks, a box and a ruler. The page owns the first two, and is told of them.
import { AXES } from "./view-volume.js";

export function placeMark(model, point) {
  if (model.task === "mark") {
    model.emit("place", model.image.toDisplay(point));
  }
}

export function moveMark(model, mark, point) {
  if (model.task === "mark" && mark) {
    const positionMm = model.image.toDisplay(point);
    model.set({ marks: model.marks.map((each) => (each.id === mark.id ? { ...each, positionMm } : each)) });
    model.emit("move", mark.id, positionMm);
  }
}

/** The lowest and highest corners of the block that two points span. */
export const span = (a, b) => [Math.min, Math.max].map((pick) => AXES.map((axis) => pick(a[axis], b[axis])));

export const boxSpan = ({ image, box }) => span(image.toPoint(box.fromMm), image.toPoint(box.toMm));

/** Sets the box around the whole voxels from one point to another. */
export function setBox(model, from, to) {
  const { image } = model;
  const [fromMm, toMm] = span(image.voxelOf(from), image.voxelOf(to)).map((voxel, end) =>
    image.toDisplay(image.centreOf(voxel.map((index) => index + end - 0.5))),
  );
  model.set({ box: { fromMm, toMm }, corner: null });
  model.emit("box", model.box);
}

/** A rectangle in a plane keeps the depth of a box that this slice cuts, so two planes make a block. */
export function dragBox(model, plane, from, to) {
  const [low, high] = model.box ? boxSpan(model).map((corner) => corner[plane.depth]) : [];
  const half = model.image.spacing[plane.depth] / 2;
  if (low < from[plane.depth] && from[plane.depth] < high) {
    setBox(model, from.with(plane.depth, low + half), to.with(plane.depth, high - half));
  } else {
    setBox(model, from, to);
  }
}

export function boxCorner(model) {
  if (model.task !== "box") {
    return;
  }
  if (model.corner) {
    setBox(model, model.corner, model.cursor);
  } else {
    model.set({ corner: model.cursor });
  }
}

/** Starts a ruler, whose other end follows the cursor, or fixes that end. */
export function rulerEnd(model) {
  const open = model.ruler && !model.ruler.to;
  model.set({ ruler: open ? { ...model.ruler, to: model.cursor } : { from: model.cursor, to: null } });
}
