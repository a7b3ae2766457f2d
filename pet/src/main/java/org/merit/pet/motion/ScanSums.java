package org.merit.pet.motion;

import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;
import org.merit.core.Workers;
import org.merit.core.image.Volume;
import org.merit.pet.scan.BodyOutline;
import org.merit.pet.scan.CountSummary;
import org.merit.pet.scan.Exposure;
import org.merit.pet.scan.PromptView;
import org.merit.pet.scan.Scan;
import org.merit.pet.scan.Singles;
import org.merit.pet.scanner.Normalisation;
import org.merit.pet.scanner.Scanner;
import org.merit.pet.scanner.SinogramLayout;

/** Joins scans of one injection that follow each other without a break. */
final class ScanSums {
    private ScanSums() {}

    /** The scan from the start of the first to the end of the second, with the first's attenuation map. */
    static Scan joined(Scan first, Scan second, Workers workers) {
        SinogramLayout layout = first.scanner().layout();
        Exposure exposure = first.exposure()
                .during(0, first.exposure().durationS() + second.exposure().durationS());
        // Singles are stated for the start of a scan, and each scan's count by its share of the randoms.
        double early = first.exposure().effectiveS(2) / exposure.effectiveS(2);
        double decayed = StrictMath.exp(
                -exposure.isotope().decayPerS() * first.exposure().durationS());
        CountSummary a = first.counts();
        CountSummary b = second.counts();
        return new Scan(
                scanner(first, second, first.exposure().effectiveS(1) / exposure.effectiveS(1)),
                exposure,
                first.weightKg(),
                first.isocentre(),
                first.attenuation(),
                new BodyOutline(
                        paired(first.outline().reachMm(), second.outline().reachMm(), Math::max)),
                mean(first.singles(), second.singles(), early, decayed),
                workers.map(
                        layout.views(),
                        view -> sum(first.prompts().get(view), second.prompts().get(view), layout)),
                new CountSummary(
                        a.prompts() + b.prompts(),
                        a.trues() + b.trues(),
                        a.scatter() + b.scatter(),
                        a.randoms() + b.randoms()));
    }

    static Scan restated(Scan scan, Exposure exposure, Volume attenuation) {
        return new Scan(
                scan.scanner(),
                exposure,
                scan.weightKg(),
                scan.isocentre(),
                attenuation,
                scan.outline(),
                scan.singles(),
                scan.prompts(),
                scan.counts());
    }

    /** The live time, where it is recorded, is the mean over the decays, of which the first scan has this share. */
    private static Scanner scanner(Scan first, Scan second, double share) {
        Normalisation early = first.scanner().normalisation();
        Normalisation late = second.scanner().normalisation();
        if (early == null || late == null) {
            return first.scanner();
        }
        double live = share * early.liveFraction() + (1 - share) * late.liveFraction();
        return first.scanner().normalised(early.live(Math.min(1, live)));
    }

    /** How a rate is split between detector and ring is up to each scan, so the second's split is made the first's. */
    private static Singles mean(Singles first, Singles second, double early, double decayed) {
        double split = total(first.ofDetector()) / total(second.ofDetector());
        if (!(split > 0 && Double.isFinite(split))) {
            return first;
        }
        return new Singles(
                paired(first.ofDetector(), second.ofDetector(), (a, b) -> early * a + (1 - early) * b * split),
                paired(first.ofRing(), second.ofRing(), (a, b) -> early * a + (1 - early) * b / split / decayed));
    }

    private static double total(List<Double> values) {
        return values.stream().mapToDouble(Double::doubleValue).sum();
    }

    private static List<Double> paired(List<Double> a, List<Double> b, DoubleBinaryOperator join) {
        return IntStream.range(0, a.size())
                .mapToObj(n -> join.applyAsDouble(a.get(n), b.get(n)))
                .toList();
    }

    private static PromptView sum(PromptView first, PromptView second, SinogramLayout layout) {
        PromptView.Builder sum = new PromptView.Builder(layout);
        for (int radial = 0; radial < layout.radialBins(); radial++) {
            Bins a = new Bins(first.line(layout, radial), layout.tofBins());
            Bins b = new Bins(second.line(layout, radial), layout.tofBins());
            for (int bin = Math.min(a.bin, b.bin); bin < Bins.END; bin = Math.min(a.bin, b.bin)) {
                sum.add(bin / layout.tofBins(), bin % layout.tofBins(), a.take(bin) + b.take(bin));
            }
            sum.endLine();
        }
        return sum.build();
    }

    /** A line's bins that hold counts, in order. */
    private static final class Bins {
        static final int END = Integer.MAX_VALUE;

        private final PromptView.Cursor line;
        private final int tofBins;
        private int left;
        private int bin;
        private int count;

        Bins(PromptView.Cursor line, int tofBins) {
            this.line = line;
            this.tofBins = tofBins;
            left = line.size();
            advance();
        }

        /** The counts in a bin that is no later than the next one here. */
        int take(int wanted) {
            int taken = 0;
            for (; bin == wanted; advance()) {
                taken += count;
            }
            return taken;
        }

        private void advance() {
            for (count = 0; count == 0 && left > 0; left--) {
                count = line.next();
            }
            bin = count == 0 ? END : line.plane() * tofBins + line.tofBin();
        }
    }
}
