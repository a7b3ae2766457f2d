// The answer being made. It is kept with its case's key, so that it survives a reload and reaches no other case.

const blank = (key) => ({
  key,
  choice: null,
  rating: null,
  box: null,
  comment: "",
  readingMs: 0,
  marks: [],
  selected: null,
  marksMade: 0,
  noLesion: false,
});

/** A measurement as typed, with a decimal point or comma; null if it is not a number. */
export function parseNumber(text) {
  return /^-?(\d+[.,]?\d*|[.,]\d+)$/.test(text.trim()) ? Number(text.trim().replace(",", ".")) : null;
}

export class Draft {
  value = blank(null);
  /** Only while this is true does anything change. */
  editable = false;
  #memory;
  #onChange;

  constructor(memory, onChange) {
    this.#memory = memory;
    this.#onChange = onChange;
  }

  open(key) {
    const kept = this.#memory.get();
    this.value = kept?.key === key ? kept : blank(key);
  }

  change(changes) {
    if (!this.editable) return;
    this.#keep(changes);
    this.#onChange();
  }

  addTime(ms) {
    if (this.editable) this.#keep({ readingMs: this.value.readingMs + ms });
  }

  /** Another tab may have gone on to a later case, whose draft stays. */
  forget() {
    if (this.#memory.get()?.key === this.value.key) this.#memory.clear();
  }

  answer() {
    const { choice, rating, marks, box, comment, readingMs } = this.value;
    return {
      choice,
      rating,
      box,
      comment: comment.trim(),
      readingMs: Math.round(readingMs),
      marks: marks.map((mark) => ({
        positionMm: mark.positionMm,
        rating: mark.rating,
        measurement: parseNumber(mark.typed),
      })),
    };
  }

  #keep(changes) {
    Object.assign(this.value, changes);
    this.#memory.set(this.value);
  }
}
