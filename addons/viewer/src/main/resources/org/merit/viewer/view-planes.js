// The views of a volume, and the values that each shows. A raster has rows from the top of the screen, and says where
// its edges lie along the view's right and down directions, in millimetres.
import { AXES, clamp, dot, plus } from "./view-volume.js";

/** In the radiological convention. The letters are those of the left, right, top and bottom edges. */
export const PLANES = {
  AXIAL: { name: "Axial", right: [1, 0, 0], down: [0, 1, 0], depth: 2, letters: "RLAP" },
  CORONAL: { name: "Coronal", right: [1, 0, 0], down: [0, 0, -1], depth: 1, letters: "RLHF" },
  SAGITTAL: { name: "Sagittal", right: [0, 1, 0], down: [0, 0, -1], depth: 0, letters: "APHF" },
};

/** The view from the front, turned about the long axis. */
export function turned(degrees) {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  const side = (sign) =>
    (Math.abs(cos) > 0.3 ? "RL"[Number(sign * cos > 0)] : "") +
    (Math.abs(sin) > 0.3 ? "AP"[Number(sign * sin > 0)] : "");
  return { name: "MIP", right: [cos, sin, 0], down: [0, 0, -1], letters: [side(-1), side(1), "H", "F"] };
}

/** The length along a direction of a block with these sides. */
export const extent = (direction, sides) => dot(direction.map(Math.abs), sides);

function blank(volume, { right, down }, width, height, widthMm, heightMm) {
  const leftMm = dot(volume.middle, right) - widthMm / 2;
  const topMm = dot(volume.middle, down) - heightMm / 2;
  return { values: new Float32Array(width * height), width, height, leftMm, topMm, widthMm, heightMm };
}

/** The values at a depth: a slice's own, or linear between two slices, as a finer CT needs. */
export function slice(volume, plane, depthMm) {
  const { size, spacing, values } = volume;
  const sides = plus(volume.last, spacing);
  const [width, height] = [extent(plane.right, size), extent(plane.down, size)];
  const raster = blank(volume, plane, width, height, extent(plane.right, sides), extent(plane.down, sides));
  const strides = [1, size[0], size[0] * size[1]];
  const [across, down, deeper] = [dot(plane.right, strides), dot(plane.down, strides), strides[plane.depth]];
  const depth = clamp(depthMm / spacing[plane.depth], 0, size[plane.depth] - 1);
  const [near, far, share] = [Math.floor(depth) * deeper, Math.ceil(depth) * deeper, depth % 1];
  for (let row = 0; row < height; row++) {
    const first = (down > 0 ? row : row + 1 - height) * down;
    for (let column = 0; column < width; column++) {
      const place = first + column * across;
      raster.values[row * width + column] = (1 - share) * values[place + near] + share * values[place + far];
    }
  }
  return raster;
}

/** The CT in the middle of the image's slice, placed in the image's frame. */
export function ctSlice(image, ct, plane, depthMm) {
  const shift = plus(ct.origin, image.origin, -1);
  const raster = slice(ct, plane, depthMm - shift[plane.depth]);
  return { ...raster, leftMm: raster.leftMm + dot(shift, plane.right), topMm: raster.topMm + dot(shift, plane.down) };
}

/**
 * The maximum-intensity projection. Each voxel falls whole into one pixel, so no peak is lost to interpolation.
 * Its hottest(rightMm, downMm) gives the centre of the voxel that a pixel shows, or null.
 */
export function projection(image, view) {
  const [nx, ny, nz] = image.size;
  const [stepI, stepJ] = AXES.map((axis) => view.right[axis] * image.spacing[axis]);
  const pixelMm = Math.hypot(stepI, stepJ);
  const width = Math.round(extent(view.right, image.last) / pixelMm) + 1;
  const raster = blank(image, view, width, nz, width * pixelMm, nz * image.spacing[2]);
  const columns = Int32Array.from({ length: nx * ny }, (_, place) =>
    Math.floor(((place % nx) * stepI + Math.floor(place / nx) * stepJ - raster.leftMm) / pixelMm),
  );
  const values = raster.values.fill(-Infinity);
  const sources = new Int32Array(values.length).fill(-1);
  for (let k = 0; k < nz; k++) {
    for (let j = 0; j < ny; j++) {
      for (let i = 0; i < nx; i++) {
        const pixel = (nz - 1 - k) * width + columns[j * nx + i];
        const value = image.get(i, j, k);
        if (value > values[pixel]) {
          values[pixel] = value;
          sources[pixel] = j * nx + i;
        }
      }
    }
  }
  raster.hottest = (rightMm, downMm) => {
    const column = Math.floor((rightMm - raster.leftMm) / pixelMm);
    const row = Math.floor((downMm - raster.topMm) / image.spacing[2]);
    const source = column >= 0 && column < width ? sources[row * width + column] : -1;
    return source >= 0 ? image.centreOf([source % nx, Math.floor(source / nx), nz - 1 - row]) : null;
  };
  return raster;
}
