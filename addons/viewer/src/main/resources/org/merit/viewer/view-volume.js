// An image as the server sends it, with its voxels along +x, +y and +z of LPS. Within the viewer, a point is
// [x, y, z] in millimetres from the first voxel's centre.
import "./niivue.umd.js";

export const AXES = [0, 1, 2];
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const plus = (a, b, times = 1) => AXES.map((axis) => a[axis] + b[axis] * times);
export const distance = (a, b) => Math.hypot(...plus(a, b, -1));
export const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

export class Volume {
  static async read(nifti) {
    // Giving a window spares NiiVue from working out one of its own, which is never used.
    return new Volume(await niivue.NVImage.new(nifti, "image.nii", "gray", 1, null, 0, 1));
  }

  constructor({ hdr, img }) {
    this.values = img;
    this.size = hdr.dims.slice(1, 4);
    this.spacing = hdr.pixDims.slice(1, 4);
    // NIfTI's own x and y run the other way.
    this.origin = [-hdr.affine[0][3], -hdr.affine[1][3], hdr.affine[2][3]];
    this.last = this.centreOf(this.size.map((size) => size - 1));
    this.middle = this.last.map((mm) => mm / 2);
  }

  /** From {x, y, z} in display LPS. */
  toPoint({ x, y, z }) {
    return plus([x, y, z], this.origin, -1);
  }

  toDisplay(point) {
    const [x, y, z] = plus(point, this.origin);
    return { x, y, z };
  }

  /** The nearest voxel, which may lie outside. */
  voxelOf(point) {
    return AXES.map((axis) => Math.round(point[axis] / this.spacing[axis]));
  }

  centreOf(voxel) {
    return AXES.map((axis) => voxel[axis] * this.spacing[axis]);
  }

  contains(point) {
    return this.voxelOf(point).every((index, axis) => index >= 0 && index < this.size[axis]);
  }

  /** The nearest point among the voxel centres' span. */
  within(point) {
    return AXES.map((axis) => clamp(point[axis], 0, this.last[axis]));
  }

  get(i, j, k) {
    return this.values[i + this.size[0] * (j + this.size[1] * k)];
  }

  /** The nearest voxel's value, or null outside. */
  valueAt(point) {
    return this.contains(point) ? this.get(...this.voxelOf(point)) : null;
  }
}
