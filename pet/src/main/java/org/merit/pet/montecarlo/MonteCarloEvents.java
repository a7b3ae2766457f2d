package org.merit.pet.montecarlo;

import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.merit.pet.events.Addresses;
import org.merit.pet.events.Events;
import org.merit.pet.events.WordBuffer;
import org.merit.pet.events.Words;
import org.merit.pet.scan.Scan;
import org.merit.pet.scanner.SinogramLayout;

/** Labelled prompts and delayeds, with a time mark every millisecond. Each reading simulates them again, alike. */
public final class MonteCarloEvents implements Events {
    private final SinogramLayout layout;
    private final long marks;
    private final Function<Consumer<Coincidence>, Scan> simulation;
    private @Nullable Scan acquisition;

    MonteCarloEvents(SinogramLayout layout, double durationS, Function<Consumer<Coincidence>, Scan> simulation) {
        this.layout = layout;
        this.simulation = simulation;
        marks = Words.marks(durationS);
    }

    /** A scan with the counts of each kind and no prompts. Before the events have been read, it costs a simulation. */
    public Scan acquisition() {
        if (acquisition == null) {
            acquisition = simulation.apply(pair -> {});
        }
        return acquisition;
    }

    @Override
    public void read(Sink sink) {
        Lister lister = new Lister(new WordBuffer(sink));
        acquisition = simulation.apply(lister);
        lister.markUpTo(marks - 1);
        lister.out.flush();
    }

    private final class Lister implements Consumer<Coincidence> {
        private final WordBuffer out;
        private final Addresses addresses = Addresses.of(layout);
        private final long lines = (long) addresses.radialBins() * addresses.views();
        private final long planes = addresses.planes();
        private long nextMs;

        Lister(WordBuffer out) {
            this.out = out;
        }

        @Override
        public void accept(Coincidence pair) {
            markUpTo(Math.min(marks - 1, (long) (1000 * pair.timeS())));
            long address = pair.radial()
                    + (long) addresses.radialBins() * pair.view()
                    + lines * (pair.plane() + planes * pair.tofBin());
            out.add(pair.delayed() ? Words.of(Words.DELAYED, address) : Words.prompt(address, pair.label()));
        }

        void markUpTo(long ms) {
            while (nextMs <= ms) {
                out.add(Words.of(Words.TIME_MARK, nextMs++));
            }
        }
    }
}
