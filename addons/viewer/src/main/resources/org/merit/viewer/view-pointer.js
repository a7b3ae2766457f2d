// The mouse, pen and finger on a pane. A press starts a gesture, which is told of each move and of the release.
import { dragBox, moveMark, placeMark } from "./view-drawing.js";
import { MARK_RADIUS_PX } from "./view-overlays.js";
import { distance, plus } from "./view-volume.js";

const CLICK_PX = 4;
const SAME_PLACE_MM = 10;
const WHEEL_PX_PER_STEP = 40;

export function watchPointer(pane) {
  const { canvas, model } = pane;
  let gesture = null;
  let press = null;
  let dragged = false;
  let wheelPx = 0;
  const listen = (name, listener) => canvas.addEventListener(name, (event) => model.image && listener(event));

  function hover(event) {
    model.hover = pane.projects ? pane.hottest(pane.pointAt(event)) : pane.pointAt(event);
    model.emit("hover");
  }

  listen("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    model.set({ active: pane.projects ? model.active : pane.key });
    [press, dragged] = [event, false];
    gesture = { image: model.image, ...begin(pane, event) };
  });
  listen("pointermove", (event) => {
    if (gesture?.image === model.image) {
      dragged ||= Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > CLICK_PX;
      if (dragged) {
        gesture.drag?.(event);
      }
    } else {
      hover(event);
    }
  });
  // A double click's first half may have been meant for a button that lay here. Pointer events do not count clicks.
  listen("mousedown", (event) => {
    if (event.detail > 1 && gesture) {
      gesture.click = null;
    }
  });
  listen("pointerup", () => {
    if (gesture?.image === model.image && !dragged) {
      gesture.click?.();
    }
  });
  listen("lostpointercapture", () => {
    gesture = null;
  });
  listen("pointerleave", () => {
    model.hover = null;
    model.emit("hover");
  });
  listen("contextmenu", (event) => event.preventDefault());
  listen("wheel", (event) => {
    event.preventDefault();
    // A wheel's notch is one step, and a touchpad's small moves add up to one.
    wheelPx += event.deltaMode === 0 ? event.deltaY : event.deltaY * WHEEL_PX_PER_STEP;
    if (Math.abs(wheelPx) >= WHEEL_PX_PER_STEP) {
      turnWheel(pane, event, -Math.sign(wheelPx));
      hover(event);
      wheelPx = 0;
    }
  });
}

function turnWheel(pane, event, step) {
  const { model } = pane;
  if (pane.projects) {
    model.turn(15 * step);
  } else if (event.ctrlKey || event.metaKey || !model.scrolls) {
    model.magnify(1.25 ** step, pane.pointAt(event));
  } else {
    model.set({ active: pane.key });
    model.scroll(pane.view, step);
  }
}

function begin(pane, event) {
  const { model } = pane;
  const tool = event.button === 2 ? "window" : event.button === 1 || event.shiftKey ? "pan" : model.tool;
  if (tool === "window") {
    return windowing(model, event);
  }
  if (pane.projects) {
    return seeking(pane, event);
  }
  const from = pane.pointAt(event);
  const pointAt = (move) => model.image.within(pane.pointAt(move));
  if (tool === "pan") {
    return { drag: (move) => model.pan(pane.key, plus(model.centre(pane.key), plus(from, pane.pointAt(move), -1))) };
  }
  if (tool === "ruler") {
    model.set({ ruler: null });
    return { drag: (move) => model.set({ ruler: { from, to: pane.pointAt(move) } }) };
  }
  if (!model.image.contains(from)) {
    return {};
  }
  const mark = markAt(pane, from);
  if (mark) {
    const grip = plus(model.image.toPoint(mark.positionMm), from, -1);
    model.moveCursor(plus(from, grip));
    model.emit("select", mark.id);
    // On a whole body the ring is several centimetres wide, and may hold a second lesion.
    const beside = Math.hypot(...grip) > Math.max(SAME_PLACE_MM, CLICK_PX / pane.geometry().pxPerMm);
    return {
      click: () => {
        if (tool === "mark" && beside) {
          model.moveCursor(from);
          placeMark(model, from);
        }
      },
      drag: (move) => {
        model.moveCursor(plus(pane.pointAt(move), grip));
        moveMark(model, mark, model.cursor);
      },
    };
  }
  model.moveCursor(from);
  if (tool === "navigate" && !model.scrolls) {
    model.showCursor();
  }
  if (tool === "box") {
    return { drag: (move) => dragBox(model, pane.view, from, pointAt(move)) };
  }
  return { drag: (move) => model.moveCursor(pointAt(move)), click: () => tool === "mark" && placeMark(model, from) };
}

/** The nearest mark of this slice whose ring holds the point. */
function markAt(pane, point) {
  const { image, marks } = pane.model;
  const { depth } = pane.view;
  const away = (mark) => distance(image.toPoint(mark.positionMm).with(depth, point[depth]), point);
  return marks
    .filter((mark) => pane.holds(image.toPoint(mark.positionMm)))
    .filter((mark) => away(mark) * pane.geometry().pxPerMm <= MARK_RADIUS_PX + 2)
    .sort((a, b) => away(a) - away(b))[0];
}

/** Right widens the window, and down raises it. */
function windowing(model, press) {
  let last = press;
  return {
    drag: (move) => {
      model.adjustWindow(2 ** ((move.clientX - last.clientX) / 200), (move.clientY - last.clientY) / 600);
      last = move;
    },
  };
}

function seeking(pane, press) {
  const seek = (event) => {
    const point = pane.hottest(pane.pointAt(event));
    if (point && pane.model.scrolls) {
      pane.model.moveCursor(point);
    }
  };
  seek(press);
  return { drag: seek };
}
