package org.merit.pet.estimation;

import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.merit.pet.projector.Lanes;
import org.merit.pet.projector.LineBins;
import org.merit.pet.projector.Projected;
import org.merit.pet.reconstruction.LineTerms;
import org.merit.pet.scan.PromptView;
import org.merit.pet.scanner.SinogramLayout;
import org.merit.stats.estimation.Rows;

/** Projects every region along one line at a time, and takes from that line what each scan needs. One for each thread. */
final class ViewReader {
    private final SinogramLayout layout;
    private final List<Projected> regions;
    private final LineBins[] projections;
    private final LineBins[] summed;
    private final LineBins factors;
    private final LineBins weights;
    private final LineBins weighted;
    private final float[] ones;
    private final List<Gathering> scans;

    /** The regions that the line meets, rising. */
    private final int[] met;

    private int count;

    /** A scan, and the levels at which its information is wanted. */
    record Asked(LineTerms terms, List<double[]> informationAt) {}

    /** One view of one scan: its rows, and for each set of levels the lower triangle of the information. */
    record Part(Rows rows, List<double[]> information) {}

    private record Gathering(Asked asked, Rows.Builder rows, LineSums sensitivities, List<LineSums> information) {}

    ViewReader(SinogramLayout layout, List<Supplier<Projected>> regions, List<Asked> asked) {
        this.layout = layout;
        this.regions = regions.stream().map(Supplier::get).toList();
        int size = regions.size();
        projections = Stream.generate(() -> new LineBins(layout)).limit(size).toArray(LineBins[]::new);
        summed = Stream.generate(() -> new LineBins(layout.withoutTof()))
                .limit(size)
                .toArray(LineBins[]::new);
        factors = new LineBins(layout.withoutTof());
        weights = new LineBins(layout);
        weighted = new LineBins(layout);
        ones = new float[layout.tofBins()];
        Arrays.fill(ones, 1);
        met = new int[size];
        scans = asked.stream()
                .map(one -> new Gathering(
                        one,
                        new Rows.Builder(),
                        new LineSums(layout, size),
                        one.informationAt().stream()
                                .map(unused -> new LineSums(layout, pair(size, 0)))
                                .toList()))
                .toList();
    }

    /** The place of an entry in a lower triangle. */
    static int pair(int row, int column) {
        return row * (row + 1) / 2 + column;
    }

    /** A part for each scan. */
    List<Part> read(int view) {
        for (int radial = 0; radial < layout.radialBins(); radial++) {
            project(view, radial);
            for (Gathering scan : scans) {
                if (count > 0 && scan.asked().terms().factors(view, radial, factors)) {
                    gather(view, radial, scan);
                }
            }
        }
        return scans.stream().map(this::finish).toList();
    }

    private void project(int view, int radial) {
        count = 0;
        for (int k = 0; k < projections.length; k++) {
            LineBins line = projections[k];
            if (regions.get(k).next(view, radial, line)) {
                met[count++] = k;
                Lanes.weightedSum(
                        line.data(), Lanes.START, line.stride(), ones, summed[k].data(), Lanes.START, line.stride());
            }
        }
    }

    private void gather(int view, int radial, Gathering scan) {
        LineTerms terms = scan.asked().terms();
        for (int a = 0; a < count; a++) {
            scan.sensitivities().addPlanes(met[a], summed[met[a]], factors);
        }
        addRows(terms.prompts(view, radial), terms.background(view, radial), scan.rows());
        for (int n = 0; n < scan.information().size(); n++) {
            terms.background(view, radial, weights);
            inform(scan.asked().informationAt().get(n), scan.information().get(n));
        }
    }

    private void addRows(PromptView.Cursor prompts, LineTerms.LineBackground background, Rows.Builder rows) {
        for (int left = prompts.size(); left > 0; left--) {
            int counts = prompts.next();
            int at = weights.index(prompts.tofBin(), prompts.plane());
            if (factors.get(0, prompts.plane()) > 0) {
                for (int a = 0; a < count; a++) {
                    rows.entry(met[a], projections[met[a]].data()[at]);
                }
                rows.endRow(counts, background.get(prompts.tofBin(), prompts.plane()));
            }
        }
    }

    /** The weights start as the line's background. */
    private void inform(double[] levels, LineSums sums) {
        for (int a = 0; a < count; a++) {
            sums.addScaled(projections[met[a]], levels[met[a]], weights);
        }
        sums.invert(weights, factors);
        for (int a = 0; a < count; a++) {
            sums.multiply(weights, projections[met[a]], weighted);
            for (int b = 0; b <= a; b++) {
                sums.addProducts(pair(met[a], met[b]), weighted, projections[met[b]]);
            }
        }
        weights.clear();
    }

    private Part finish(Gathering scan) {
        double scale = scan.asked().terms().scale();
        BiFunction<LineSums, Integer, double[]> totals = (sums, size) ->
                IntStream.range(0, size).mapToDouble(n -> scale * sums.total(n)).toArray();
        return new Part(
                scan.rows().build(totals.apply(scan.sensitivities(), met.length)),
                scan.information().stream()
                        .map(sums -> totals.apply(sums, pair(met.length, 0)))
                        .toList());
    }
}
