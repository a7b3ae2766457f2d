package org.merit.pet.events;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.ContinuousSampler;
import org.apache.commons.rng.sampling.distribution.DiscreteSampler;
import org.apache.commons.rng.sampling.distribution.GuideTableDiscreteSampler;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;
import org.merit.core.Seed;
import org.merit.pet.scan.CountSummary;
import org.merit.pet.scan.Exposure;
import org.merit.pet.scan.PromptView;
import org.merit.pet.scan.Scan;
import org.merit.pet.scanner.PairSums;
import org.merit.pet.scanner.Scanner;
import org.merit.pet.scanner.SinogramLayout;

/**
 * The list of events of a simulated scan, with a time mark every millisecond. Trues and scatter get times that follow
 * the decay. Randoms, and as many delayeds in expectation, are drawn from the singles and follow its square. Every time
 * window is therefore a true scan of that length.
 */
public final class SimulatedEvents implements Events {
    /** The prompts are listed in this many parts of time, so that only one part is ever held as a list. */
    private static final int PARTS = 8;

    private final Scan scan;
    private final Scanner scanner;
    private final SinogramLayout layout;
    private final PairSums randoms;
    private final Seed seed;

    /** The scan was simulated on {@code scanner.withoutRandoms()}. */
    public SimulatedEvents(Scan withoutRandoms, Scanner scanner, Seed seed) {
        scan = withoutRandoms;
        this.scanner = scanner;
        this.seed = seed;
        layout = scanner.layout();
        randoms = scan.singles().randoms(scanner, scan.exposure());
    }

    /** What is known of the acquisition: a scan with its expected counts and no prompts. */
    public Scan acquisition() {
        return Scan.withoutPrompts(
                scanner,
                scan.exposure(),
                scan.weightKg(),
                scan.isocentre(),
                scan.attenuation(),
                scan.outline(),
                scan.singles(),
                new CountSummary(0, scan.counts().trues(), scan.counts().scatter(), randoms.total()));
    }

    @Override
    public void read(Sink sink) {
        WordBuffer out = new WordBuffer(sink);
        Exposure exposure = scan.exposure();
        Prompts prompts = new Prompts();
        Accidents accidents = new Accidents();
        long marks = Words.marks(exposure.durationS());
        for (long ms = 0; ms < marks; ms++) {
            out.add(Words.of(Words.TIME_MARK, ms));
            Exposure sofar = new Exposure(
                    1, 0, ms + 1 < marks ? (ms + 1) / 1000.0 : exposure.durationS(), 0, exposure.isotope());
            prompts.listUntil(sofar.effectiveS(1) / exposure.effectiveS(1), out);
            accidents.listUntil(sofar.effectiveS(2) / exposure.effectiveS(2), out);
        }
        out.flush();
    }

    /** The scan's own counts, each at a uniformly random share of all its decays. */
    private final class Prompts {
        private final UniformRandomProvider random = seed.derive("order").random();
        private final ContinuousSampler exponential = ZigguratSampler.Exponential.of(random);
        private long[] addresses = new long[(int) (1.02 * (double) scan.counts().prompts() / PARTS) + 16];
        private int part = -1;
        private int left;

        /** The next count is at {@code 1 - exp(-depth)} of its part: Renyi's form of sorted uniform numbers. */
        private double depth;

        void listUntil(double share, WordBuffer out) {
            while (true) {
                double within = share * PARTS - part;
                double limit = within < 1 ? -StrictMath.log1p(-within) : Double.POSITIVE_INFINITY;
                while (left > 0 && depth < limit) {
                    int pick = random.nextInt(left--);
                    out.add(Words.prompt(addresses[pick], Words.Label.UNKNOWN));
                    addresses[pick] = addresses[left];
                    depth += exponential.sample() / Math.max(1, left);
                }
                if (within < 1 || part == PARTS - 1) {
                    return;
                }
                part++;
                collect();
                depth = exponential.sample() / Math.max(1, left);
            }
        }

        /** Every pass draws the same part for a count. */
        private void collect() {
            UniformRandomProvider parts = seed.derive("parts").random();
            long lines = (long) layout.views() * layout.radialBins();
            long planes = layout.planes();
            for (int at = 0; at < lines; at++) {
                PromptView.Cursor line =
                        scan.prompts().get(at / layout.radialBins()).line(layout, at % layout.radialBins());
                for (int n = 0; n < line.size(); n++) {
                    for (int count = line.next(); count > 0; count--) {
                        if (left == addresses.length) {
                            addresses = Arrays.copyOf(addresses, left + left / 4);
                        }
                        addresses[left] = at + lines * (line.plane() + planes * line.tofBin());
                        left += (parts.nextLong() & (PARTS - 1)) == part ? 1 : 0;
                    }
                }
            }
        }
    }

    /** Randoms and delayeds: one Poisson process of twice the randoms' rate, split by a coin. */
    private final class Accidents {
        private final UniformRandomProvider random = seed.derive("randoms").random();
        private final ContinuousSampler exponential = ZigguratSampler.Exponential.of(random);
        private final int lines = layout.views() * layout.radialBins();
        private final int planes = layout.planes();
        private final double total = 2 * randoms.total();
        private final DiscreteSampler line = sampler(IntStream.range(0, lines)
                .mapToDouble(at -> randoms.line(at / layout.radialBins(), at % layout.radialBins()))
                .toArray());
        private final DiscreteSampler plane =
                sampler(IntStream.range(0, planes).mapToDouble(randoms::plane).toArray());
        private double next = exponential.sample();

        void listUntil(double share, WordBuffer out) {
            for (; next < share * total; next += exponential.sample()) {
                long address =
                        line.sample() + lines * (plane.sample() + (long) planes * random.nextInt(layout.tofBins()));
                out.add(
                        random.nextBoolean()
                                ? Words.prompt(address, Words.Label.RANDOM)
                                : Words.of(Words.DELAYED, address));
            }
        }

        private DiscreteSampler sampler(double[] weights) {
            return GuideTableDiscreteSampler.of(random, total > 0 ? weights : new double[] {1});
        }
    }
}
