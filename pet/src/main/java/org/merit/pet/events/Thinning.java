package org.merit.pet.events;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.merit.core.Seed;
import org.merit.core.Workers;
import org.merit.pet.scan.CountSummary;
import org.merit.pet.scan.PromptView;
import org.merit.pet.scan.Scan;
import org.merit.pet.scan.Singles;
import org.merit.pet.scanner.SinogramLayout;

/**
 * Scans that each keep a random fraction of a parent's counts, made in one pass over it. Trues, scatter and randoms all
 * fall by the fraction, as in a shorter scan; with less activity, randoms would fall by its square.
 *
 * <p>A realisation keeps its parent's duration. Its exposure holds the <em>equivalent</em> activity, which is already
 * the parent's times the fraction, so it reconstructs to the parent's SUV. Its counts depend on the seed, the fraction
 * and the number of realisations, and not on the number of threads.
 */
public record Thinning(Shares shares, List<Scan> realizations) {
    public Thinning {
        realizations = List.copyOf(realizations);
    }

    public static Thinning of(Scan parent, double fraction, int realizations, Seed seed) {
        return of(parent, fraction, realizations, seed, Workers.ONE);
    }

    public static Thinning of(Scan parent, double fraction, int realizations, Seed seed, Workers workers) {
        Shares shares = new Shares(fraction, realizations);
        SinogramLayout layout = parent.scanner().layout();
        List<List<Kept>> views = workers.map(
                layout.views(), view -> thin(parent.prompts().get(view), layout, shares, seed.derive("view", view)));
        return new Thinning(
                shares,
                IntStream.range(0, realizations)
                        .mapToObj(n -> scaled(
                                parent,
                                fraction,
                                views.stream().map(view -> view.get(n).view()).toList(),
                                views.stream()
                                        .mapToLong(view -> view.get(n).prompts())
                                        .sum()))
                        .toList());
    }

    /** The prompts less the expected randoms: the trues and the scatter, as a scanner counts them. */
    public static double netTrues(Scan scan) {
        return scan.counts().prompts() - scan.counts().randoms();
    }

    /** Whether no count is in two realisations. If one is, {@link Shares#overlap} says how many are. */
    public boolean disjoint() {
        return shares.disjoint();
    }

    /** What is known of a realisation, from what is known of a parent whose prompts are kept elsewhere. */
    public static Scan acquisition(Scan parent, double fraction) {
        return scaled(parent, fraction, parent.prompts(), 0);
    }

    /** A scan of these prompts, whose calibration and expected counts are a fraction of the parent's. */
    private static Scan scaled(Scan parent, double fraction, List<PromptView> prompts, long total) {
        CountSummary counts = parent.counts();
        // Randoms go with the product of two singles rates.
        double root = Math.sqrt(fraction);
        return new Scan(
                parent.scanner(),
                parent.exposure().scaled(fraction),
                parent.weightKg(),
                parent.isocentre(),
                parent.attenuation(),
                parent.outline(),
                new Singles(
                        parent.singles().ofDetector(),
                        parent.singles().ofRing().stream()
                                .map(rate -> root * rate)
                                .toList()),
                prompts,
                new CountSummary(
                        total, fraction * counts.trues(), fraction * counts.scatter(), fraction * counts.randoms()));
    }

    private record Kept(PromptView view, long prompts) {}

    private static List<Kept> thin(PromptView view, SinogramLayout layout, Shares shares, Seed seed) {
        Dealer dealer = new Dealer(shares, seed);
        List<PromptView.Builder> kept = Stream.generate(() -> new PromptView.Builder(layout))
                .limit(shares.realizations())
                .toList();
        int[] counts = new int[kept.size()];
        int[] takers = new int[kept.size()];
        long gap = dealer.gap();
        for (int radial = 0; radial < layout.radialBins(); radial++) {
            PromptView.Cursor line = view.line(layout, radial);
            for (int left = line.size(); left > 0; left--) {
                gap -= line.next();
                int found = 0;
                for (; gap < 0; gap += 1 + dealer.gap()) {
                    for (int n = dealer.deal() - 1; n >= 0; n--) {
                        if (counts[dealer.taker(n)]++ == 0) {
                            takers[found++] = dealer.taker(n);
                        }
                    }
                }
                for (int n = 0; n < found; n++) {
                    kept.get(takers[n]).add(line.plane(), line.tofBin(), counts[takers[n]]);
                    counts[takers[n]] = 0;
                }
            }
            kept.forEach(PromptView.Builder::endLine);
        }
        return kept.stream()
                .map(builder -> new Kept(builder.build(), builder.total()))
                .toList();
    }
}
