package org.merit.pet.events;

import java.util.List;
import java.util.stream.IntStream;
import org.merit.core.Seed;

/**
 * Thins a list of events as it passes by, in constant memory. Prompts and delayeds are dealt alike, and every
 * realisation gets every time mark and other tag in its place.
 */
public final class ListThinning {
    private final Dealer dealer;
    private final WordBuffer[] kept;
    private long gap;

    private ListThinning(Dealer dealer, WordBuffer[] kept) {
        this.dealer = dealer;
        this.kept = kept;
        gap = dealer.gap();
    }

    /** Gives each sink a realisation, and returns what each got. */
    public static List<Census> run(
            Events parent, long intervalMs, double fraction, List<? extends Events.Sink> sinks, Seed seed) {
        List<Census.Counter> counters =
                sinks.stream().map(sink -> new Census.Counter(intervalMs)).toList();
        WordBuffer[] kept = IntStream.range(0, sinks.size())
                .mapToObj(n -> new WordBuffer((words, length) -> {
                    counters.get(n).accept(words, length);
                    sinks.get(n).accept(words, length);
                }))
                .toArray(WordBuffer[]::new);
        parent.read(new ListThinning(new Dealer(new Shares(fraction, sinks.size()), seed), kept)::deal);
        for (WordBuffer buffer : kept) {
            buffer.flush();
        }
        return counters.stream().map(Census.Counter::census).toList();
    }

    private void deal(long[] words, int length) {
        long left = gap;
        for (int at = 0; at < length; at++) {
            long word = words[at];
            if (!Words.isEvent(word)) {
                for (WordBuffer buffer : kept) {
                    buffer.add(word);
                }
            } else if (left-- == 0) {
                for (int n = dealer.deal() - 1; n >= 0; n--) {
                    kept[dealer.taker(n)].add(word);
                }
                left = dealer.gap();
            }
        }
        gap = left;
    }
}
