// Turns rasters into pictures with NiiVue. One hidden instance serves the whole page and holds one slice at a time, so
// neither the number of viewers nor the size of a CT is limited by the graphics card, and no gesture reaches NiiVue.
import "./niivue.umd.js";

export const COLOUR_MAPS = { INVERSE_GREY: "Inverse grey", GREY: "Grey", HOT: "Hot", VIRIDIS: "Viridis" };

const NIIVUE_MAPS = { INVERSE_GREY: "inverse", GREY: "gray", HOT: "heat", VIRIDIS: "viridis" };
const NO_WEBGL =
  "This browser cannot show the images, since it has no WebGL 2. Open the same link in a current Chrome, Edge, " +
  "Firefox or Safari, or switch on graphics acceleration in the browser's settings.";
const FLOAT32 = 16;
const IDENTITY = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];

let shared = null;

/** The page's painter; a new one if the last was lost. Fails with a message for the reader. */
export function sharedPainter() {
  shared ??= start();
  return shared;
}

async function start() {
  const canvas = document.createElement("canvas");
  document.createElement("div").append(canvas);
  if (!canvas.getContext("webgl2", { alpha: false, antialias: false })) {
    throw new Error(NO_WEBGL);
  }
  const nv = new niivue.Niivue({
    interactive: false,
    isResizeCanvas: false,
    isNearestInterpolation: true,
    isOrientationTextVisible: false,
    crosshairWidth: 0,
    sliceType: niivue.SLICE_TYPE.AXIAL,
    loadingText: "",
    logLevel: "error",
  });
  await nv.attachToCanvas(canvas, false);
  nv.addColormap("inverse", { R: [255, 0], G: [255, 0], B: [255, 0], A: [255, 255], I: [0, 255] });
  // NiiVue's own starts above black, which would tint the air.
  nv.addColormap("heat", {
    R: [0, 255, 255, 255],
    G: [0, 0, 255, 255],
    B: [0, 0, 0, 255],
    A: [255, 255, 255, 255],
    I: [0, 95, 191, 255],
  });
  const lost = new Promise((resolve) => canvas.addEventListener("webglcontextlost", resolve));
  return {
    lost: lost.then(() => {
      shared = null;
    }),
    paint: (raster, window, colourMap, picture) => paint(nv, raster, window, colourMap, picture),
  };
}

/** Draws into the canvas `picture`, a pixel for each value. */
function paint(nv, { values, width, height }, { low, high }, colourMap, picture) {
  // The window is applied here, since NiiVue widens any that is narrower than 1e-5. Its rows run upwards.
  const shades = new Float32Array(values.length);
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const shade = (values[row * width + column] - low) / (high - low);
      shades[(height - 1 - row) * width + column] = shade > 0 ? Math.min(shade, 1) : 0;
    }
  }
  const image = new niivue.NVImage();
  image.hdr = niivue.NVImage.createNiftiHeader([width, height, 1], [1, 1, 1], IDENTITY, FLOAT32);
  // The voxels come after twelve options, which keep their defaults.
  image.init(shades.buffer, "", NIIVUE_MAPS[colourMap], 1, null, 0, 1, ...Array(12), shades.buffer);
  Object.assign(nv.canvas, { width, height });
  nv.volumes = [image];
  nv.back = image;
  nv.updateGLVolume();
  Object.assign(picture, { width, height });
  picture.getContext("2d").drawImage(nv.canvas, 0, 0);
}
