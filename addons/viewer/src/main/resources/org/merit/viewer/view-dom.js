/** An element with attributes and children, whose strings stay text. A child that is false is left out. */
export function make(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, value);
  }
  element.append(...children.filter((child) => child !== false));
  return element;
}

/** To four significant digits, which is finer than any window can show. */
export const rounded = (value) => String(Number(value.toPrecision(4)));
