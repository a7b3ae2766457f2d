package org.merit.pet.events;

/**
 * What a list of events holds.
 *
 * @param durationS from the first time mark to the end of the last one's interval; 0 without marks
 * @param resets the time marks that are earlier than the one before
 */
public record Census(long prompts, long delayeds, long timeMarks, long otherTags, double durationS, long resets) {
    /** Counts a list whose time marks come so many milliseconds apart. */
    public static Census of(Events events, long intervalMs) {
        Counter counter = new Counter(intervalMs);
        events.read(counter);
        return counter.census();
    }

    /** The trues and the scatter, as a scanner counts them. */
    public long netTrues() {
        return prompts - delayeds;
    }

    public long words() {
        return prompts + delayeds + timeMarks + otherTags;
    }

    static final class Counter implements Events.Sink {
        private final Clock clock;
        private long all;
        private long prompts;
        private long timeMarks;
        private long otherTags;

        Counter(long intervalMs) {
            clock = new Clock(intervalMs);
        }

        @Override
        public void accept(long[] words, int length) {
            int found = 0;
            for (int n = 0; n < length; n++) {
                long word = words[n];
                if (Words.isEvent(word)) {
                    // A prompt's kind is 1 and a delayed's 0: adding it saves a branch that cannot be predicted.
                    found += Words.kind(word);
                } else if (Words.kind(word) == Words.TIME_MARK) {
                    timeMarks++;
                    clock.mark(Words.value(word));
                } else {
                    otherTags++;
                }
            }
            prompts += found;
            all += length;
        }

        Census census() {
            long delayeds = all - prompts - timeMarks - otherTags;
            return new Census(prompts, delayeds, timeMarks, otherTags, clock.durationS(), clock.resets());
        }
    }
}
