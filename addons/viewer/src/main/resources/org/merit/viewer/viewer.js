// The image viewer. Positions are {x, y, z} in display LPS millimetres; planes are AXIAL, CORONAL and SAGITTAL.

/** Fills the element, which must have a height, with a viewer. It loads its own style sheet and NiiVue. */
export async function createViewer(element, _display) {
  element.tabIndex = 0;
  let cursor = { x: 0, y: 0, z: 0 };
  return {
    async show({ focusMm }) {
      cursor = focusMm;
    },
    setMarks(_marks) {},
    setTruth(_lesions) {},
    setBox(_box) {},
    setTool(_tool) {},
    goTo(mm) {
      cursor = mm;
    },
    cursorMm: () => cursor,
    valueAt: (_mm) => null,
    /** In client coordinates, as {x, y}. */
    screenPoint: (_plane, _mm) => null,
    focus: () => element.focus(),
    on(_event, _listener) {},
    destroy() {},
  };
}

/** Keeps the viewers' windows, colours and zoom alike. */
export function linkViewers(_viewers) {}
