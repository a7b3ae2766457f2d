// The page's keys. The viewer has its own, which work while an image has the focus.

const TEXT_FIELDS = "textarea, input[type=text]";

/** The digit of a key, also on layouts whose top row needs Shift for it. */
function digitOf({ key, code, shiftKey }) {
  if (/^\d$/.test(key)) return Number(key);
  return /^Digit\d$/.test(code) && !shiftKey && key !== "-" && key !== "+" ? Number(code.at(-1)) : null;
}

/** `actions` has digit(n), erase, next, comment, enter, escape and leaveField(field, byEnter). */
export function listenToKeys(actions) {
  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    const action = actionFor(event, actions);
    // A key that is held down must not go on to answer, or dismiss, what the reader has not yet seen.
    if (action || (event.repeat && event.key === "Enter")) event.preventDefault();
    if (action && !event.repeat) action();
  });
}

function actionFor(event, actions) {
  const { key, target, shiftKey } = event;
  if (event.defaultPrevented || target.closest("#message, dialog")) return null;
  if (target.matches(TEXT_FIELDS)) {
    const leaves = key === "Escape" || (key === "Enter" && !shiftKey);
    return leaves ? () => actions.leaveField(target, key === "Enter") : null;
  }
  if (key === "Enter") return target.matches("button, summary, select, a") ? null : actions.enter;
  if (target.matches("input[type=number]")) return null;
  const digit = digitOf(event);
  if (digit !== null) return () => actions.digit(digit);
  const named = {
    delete: actions.erase,
    backspace: actions.erase,
    n: actions.next,
    c: actions.comment,
    escape: actions.escape,
  };
  return named[key.toLowerCase()];
}
