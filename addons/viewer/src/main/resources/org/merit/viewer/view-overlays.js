// What is drawn over a pane's image. Nothing is filled, and nothing touches the place that it points at.
import { boxSpan, span } from "./view-drawing.js";
import { clamp, distance } from "./view-volume.js";

export const MARK_RADIUS_PX = 13;

const COLOURS = {
  cursor: "#1fa6d8",
  mark: "#19c8ff",
  selected: "#ffc21a",
  truth: "#2fd671",
  cue: "#e070ff",
  text: "#d9dee5",
};
const FADED = 0.4;
const FADES_WITHIN_MM = 15;
const CLEAR_MM = 15;
const SIDES = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

export function annotate(pen, pane, geometry) {
  pen.font = "600 12px system-ui, sans-serif";
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.lineJoin = "round";
  for (const draw of [crosshair, cue, truth, box, marks, ruler, letters]) {
    pen.save();
    draw(pen, pane, geometry);
    pen.restore();
  }
}

/** Strokes a path over a dark edge, so that it shows on white and on black. */
function outline(pen, colour, trace) {
  pen.beginPath();
  trace();
  for (const [style, width] of [
    ["#0009", 3.25],
    [colour, 1.75],
  ]) {
    pen.strokeStyle = style;
    pen.lineWidth = width;
    pen.stroke();
  }
}

function write(pen, colour, text, x, y) {
  pen.setLineDash([]);
  pen.strokeStyle = "#000";
  pen.lineWidth = 3;
  pen.strokeText(text, x, y);
  pen.fillStyle = colour;
  pen.fillText(text, x, y);
}

function arms(pen, [x, y], from, to) {
  for (const [dx, dy] of SIDES) {
    pen.moveTo(x + dx * from, y + dy * from);
    pen.lineTo(x + dx * to, y + dy * to);
  }
}

const gapPx = ({ pxPerMm, width, height }) => clamp(CLEAR_MM * pxPerMm, 16, Math.min(width, height) / 4);

function fade(pen, faded) {
  pen.globalAlpha = faded ? FADED : 1;
  pen.setLineDash(faded ? [4, 3] : []);
}

function crosshair(pen, pane, geometry) {
  const { look, cursor } = pane.model;
  if (look.crosshair && pane.holds(cursor)) {
    const gap = gapPx(geometry);
    pen.beginPath();
    arms(pen, geometry.toPixel(cursor), gap, gap + (pane.projects ? 10 : 28));
    pen.strokeStyle = COLOURS.cursor;
    pen.lineWidth = 1.25;
    pen.stroke();
  }
}

function cue(pen, pane, geometry) {
  const { display, focus } = pane.model;
  if (display.cue) {
    fade(pen, !pane.holds(focus));
    pen.translate(...geometry.toPixel(focus));
    pen.rotate(Math.PI / 4);
    outline(pen, COLOURS.cue, () => arms(pen, [0, 0], gapPx(geometry), gapPx(geometry) + 12));
  }
}

/** Each sphere as the circle in which the slice cuts it, or faded and whole if it does not. */
function truth(pen, pane, { toPixel, pxPerMm }) {
  for (const { centreMm, radiusMm } of pane.model.truth) {
    const centre = pane.model.image.toPoint(centreMm);
    const off = pane.holds(centre) ? 0 : pane.offMm(centre);
    const radius = off < radiusMm ? Math.sqrt(radiusMm ** 2 - off ** 2) : radiusMm;
    fade(pen, off >= radiusMm);
    outline(pen, COLOURS.truth, () => pen.arc(...toPixel(centre), radius * pxPerMm, 0, 2 * Math.PI));
  }
}

function box(pen, pane, { toPixel }) {
  const { model, view } = pane;
  if (model.corner || model.box) {
    const [low, high] = model.corner ? span(model.corner, model.cursor) : boxSpan(model);
    const depthMm = pane.projects ? null : model.depthMm(view);
    const corners = [low, high, low.with(0, high[0]), high.with(0, low[0])].map(toPixel);
    const [xs, ys] = [0, 1].map((axis) => corners.map((corner) => corner[axis]));
    const [x, y] = [Math.min(...xs), Math.min(...ys)];
    fade(pen, !model.corner && !pane.projects && (depthMm < low[view.depth] || depthMm > high[view.depth]));
    outline(pen, COLOURS.selected, () => pen.rect(x, y, Math.max(...xs) - x, Math.max(...ys) - y));
  }
}

function marks(pen, pane, { toPixel }) {
  const { image, scrolls } = pane.model;
  for (const { positionMm, label, selected } of pane.model.marks) {
    const point = image.toPoint(positionMm);
    if (pane.holds(point) || pane.offMm(point) <= FADES_WITHIN_MM || !scrolls) {
      const [x, y] = toPixel(point);
      const colour = selected ? COLOURS.selected : COLOURS.mark;
      fade(pen, !pane.holds(point));
      outline(pen, colour, () => pen.arc(x, y, MARK_RADIUS_PX, 0, 2 * Math.PI));
      pen.textAlign = "left";
      write(pen, colour, label ?? "", x + MARK_RADIUS_PX, y - MARK_RADIUS_PX - 2);
    }
  }
}

function ruler(pen, pane, { toPixel }) {
  const { ruler: line, cursor } = pane.model;
  const ends = line ? [line.from, line.to ?? cursor] : [];
  if (!pane.projects && line && ends.every((end) => pane.holds(end))) {
    const [[x1, y1], [x2, y2]] = ends.map(toPixel);
    const angle = Math.atan2(y2 - y1, x2 - x1);
    const [dx, dy] = [-4 * Math.sin(angle), 4 * Math.cos(angle)];
    outline(pen, COLOURS.selected, () => {
      for (const [x, y] of ends.map(toPixel)) {
        pen.moveTo(x - dx, y - dy);
        pen.lineTo(x + dx, y + dy);
      }
      pen.moveTo(x1, y1);
      pen.lineTo(x2, y2);
    });
    write(pen, COLOURS.selected, `${distance(...ends).toFixed(1)} mm`, (x1 + x2) / 2, Math.max(y1, y2) + 18);
  }
}

function letters(pen, pane, { width, height }) {
  SIDES.forEach(([dx, dy], side) => {
    const text = pane.view.letters[side];
    const inset = 3 + 5 * text.length;
    write(pen, COLOURS.text, text, width / 2 + dx * (width / 2 - inset), height / 2 + dy * (height / 2 - inset));
  });
}
