// What this browser keeps for a reader between visits.

/** One named value. The link's first letters keep apart readers who share a computer. */
export function remembered(token, name) {
  const key = `merit.${token.slice(0, 6)}.${name}`;
  // A browser whose storage is full or forbidden loses only unsent drafts, so reading goes on without it.
  const quietly = (action) => {
    try {
      return action();
    } catch {
      return null;
    }
  };
  return {
    get: () => quietly(() => JSON.parse(localStorage.getItem(key))),
    set: (value) => quietly(() => localStorage.setItem(key, JSON.stringify(value))),
    clear: () => quietly(() => localStorage.removeItem(key)),
  };
}
