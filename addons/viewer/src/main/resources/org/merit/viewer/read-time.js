// Measures the time for which images are in front of the reader, and says when a break is due.

const TICK_MS = 1000;
/** No tick for this long means that the computer slept. */
const ASLEEP_MS = 30_000;
/** Time away from the images that counts as a break. */
const REST_MS = 5 * 60_000;
/** Reading after which a break that was declined is suggested again. */
const REMINDER_MS = 10 * 60_000;

/** `onTime` gets each stretch of time, in ms, for which the watch ran and the tab was visible. */
export function createStopwatch(onTime) {
  let running = false;
  let sinceMs = null;

  function tick() {
    const nowMs = performance.now();
    if (sinceMs !== null && nowMs - sinceMs < ASLEEP_MS) onTime(nowMs - sinceMs);
    sinceMs = running && document.visibilityState === "visible" ? nowMs : null;
  }

  setInterval(tick, TICK_MS);
  document.addEventListener("visibilitychange", tick);
  return {
    run(on) {
      running = on;
      tick();
    },
  };
}

export function createBreaks(memory) {
  function stint() {
    const kept = memory.get();
    return kept && Date.now() - kept.lastSeen < REST_MS ? kept : { readMs: 0, quietUntilMs: 0 };
  }

  return {
    add(ms) {
      const now = stint();
      memory.set({ ...now, readMs: now.readMs + ms, lastSeen: Date.now() });
    },
    due: (afterMin) => stint().readMs >= Math.max(afterMin * 60_000, stint().quietUntilMs),
    minutes: () => Math.floor(stint().readMs / 60_000),

    /** Called after a prompt. If the reader did rest, the stint is new and there is nothing to put off. */
    putOff() {
      const now = stint();
      if (now.readMs > 0) memory.set({ ...now, quietUntilMs: now.readMs + REMINDER_MS });
    },
  };
}
