package org.merit.pet.events;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.merit.core.Workers;
import org.merit.pet.scan.CountSummary;
import org.merit.pet.scan.Exposure;
import org.merit.pet.scan.PromptView;
import org.merit.pet.scan.Scan;
import org.merit.pet.scanner.PairSums;
import org.merit.pet.scanner.Scanner;
import org.merit.pet.scanner.SinogramLayout;

/** Adds the events of a time window into a scan: prompts bin by bin, and delayeds into its expected randoms. */
public final class Histogram implements Events.Sink {
    private final Rebinning bins;
    private final Window window;
    private final Clock clock;
    private final SinogramLayout layout;
    private final PairSums normalisation;
    private final ViewCounts[] views;
    private final double[] lineDelayeds;
    private final double[] planeDelayeds;
    private long prompts;
    private long delayeds;
    private long beyond;
    private long dead;

    /** The rebinning leads to the scanner's layout. Time marks come so many milliseconds apart. */
    public Histogram(Scanner scanner, Rebinning bins, Window window, long intervalMs) {
        this.bins = bins;
        this.window = window;
        clock = new Clock(intervalMs);
        layout = bins.to();
        normalisation = PairSums.normalisation(scanner);
        views = IntStream.range(0, layout.views())
                .mapToObj(view -> new ViewCounts(layout))
                .toArray(ViewCounts[]::new);
        lineDelayeds = new double[layout.views() * layout.radialBins()];
        planeDelayeds = new double[layout.planes()];
    }

    @Override
    public void accept(long[] words, int length) {
        int radialBins = bins.from().radialBins();
        int lines = radialBins * bins.from().views();
        int planes = bins.from().planes();
        int tofMask = layout.hasTof() ? -1 : 0;
        boolean inside = window.holds(clock.elapsedMs());
        for (int n = 0; n < length; n++) {
            long word = words[n];
            if (Words.kind(word) == Words.TIME_MARK) {
                clock.mark(Words.value(word));
                inside = window.holds(clock.elapsedMs());
            } else if (inside && Words.isEvent(word)) {
                int line = (int) (Words.value(word) % lines);
                int sheet = (int) (Words.value(word) / lines);
                add(
                        Words.kind(word),
                        bins.view(line / radialBins),
                        bins.radial(line % radialBins),
                        bins.plane(sheet % planes),
                        (sheet / planes) & tofMask);
            }
        }
    }

    /** The window's events that lie beyond the sinogram's radial bins or ring differences, and were left out. */
    public long beyond() {
        return beyond;
    }

    /** The window's events in bins that only the scanner's gaps feed, which were left out. */
    public long inGaps() {
        return dead;
    }

    /**
     * The scan of the window, once all words have passed. Its expected randoms add up to the delayeds, and its trues
     * and scatter to the net trues, shared as in the whole.
     *
     * @param whole what is known of the whole acquisition; its prompts and singles are not used
     */
    public Scan scan(Scan whole, Workers workers) {
        Exposure all = whole.exposure();
        double durationS = Math.min(window.endS(), all.durationS()) - window.startS();
        Exposure exposure = all.during(window.startS(), durationS);
        double net = (double) Math.max(0, prompts - delayeds);
        double scatter = whole.counts().scatter() > 0 ? net * whole.counts().scatterFraction() : 0;
        return new Scan(
                whole.scanner(),
                exposure,
                whole.weightKg(),
                whole.isocentre(),
                whole.attenuation(),
                whole.outline(),
                SinglesFit.of(whole.scanner(), exposure, lineDelayeds, planeDelayeds),
                prompts(workers),
                new CountSummary(
                        prompts,
                        net - scatter,
                        scatter,
                        Arrays.stream(planeDelayeds).sum()));
    }

    /** The window's prompts alone, once all words have passed. Call this or {@link #scan}, once. */
    public List<PromptView> prompts(Workers workers) {
        return workers.map(views.length, view -> views[view].finish());
    }

    private void add(int kind, int view, int radial, int plane, int tofBin) {
        if (radial == Rebinning.NOWHERE || plane == Rebinning.NOWHERE) {
            beyond++;
        } else if (normalisation.line(view, radial) == 0 || normalisation.plane(plane) == 0) {
            dead++;
        } else if (kind == Words.PROMPT) {
            prompts++;
            views[view].add(radial, plane, tofBin);
        } else {
            delayeds++;
            lineDelayeds[view * layout.radialBins() + radial]++;
            planeDelayeds[plane]++;
        }
    }
}
