package org.merit.pet.nema;

import java.util.stream.IntStream;
import org.merit.pet.phantom.NemaSources;
import org.merit.pet.scan.PromptView;
import org.merit.pet.scan.Scan;
import org.merit.pet.scanner.PairSums;
import org.merit.pet.scanner.SinogramLayout;

/**
 * NEMA's division of a scan of the scatter phantom, which uses no labels. It keeps the lines within 120 mm of the axis
 * in the central 650 mm, and centres each view on the source. Counts beyond 20 mm from it are scatter, and so is a level
 * background under the peak, as high as the counts at 20 mm.
 *
 * @param net prompts less randoms
 * @param strip those of them within 20 mm of the source
 * @param edges those from 18 to 22 mm
 */
public record Strips(double net, double strip, double edges) {
    static final double KEPT_MM = 120;

    private static final double HALF_LENGTH_MM = 325;
    private static final double STRIP_MM = 20;
    private static final double EDGE_MM = 2;
    private static final double STRIP_PER_EDGES = STRIP_MM / (2 * EDGE_MM);

    public static Strips of(Scan scan) {
        SinogramLayout layout = scan.scanner().layout();
        PairSums randoms = scan.singles().randoms(scan.scanner(), scan.exposure());
        double planeRandoms = keptPlanes(layout, randoms);
        double[] heightsMm = layout.heightsMm();
        double net = 0;
        double strip = 0;
        double edges = 0;
        for (int view = 0; view < layout.views(); view++) {
            double sourceMm = NemaSources.OFFSET_MM * StrictMath.sin(layout.angle(view));
            for (int radial = 0; radial < layout.radialBins(); radial++) {
                double count = -randoms.line(view, radial) * planeRandoms;
                PromptView.Cursor line = scan.prompts().get(view).line(layout, radial);
                for (int n = 0; n < line.size(); n++) {
                    int prompts = line.next();
                    count += Math.abs(heightsMm[line.plane()]) <= HALF_LENGTH_MM ? prompts : 0;
                }
                net += count * share(layout, radial, 0, KEPT_MM);
                strip += count * share(layout, radial, sourceMm, STRIP_MM);
                edges += count
                        * (share(layout, radial, sourceMm - STRIP_MM, EDGE_MM)
                                + share(layout, radial, sourceMm + STRIP_MM, EDGE_MM));
            }
        }
        return new Strips(net, strip, edges);
    }

    /** The randoms in the kept lines, as the scanner knows them from its singles. */
    static double randoms(Scan scan) {
        SinogramLayout layout = scan.scanner().layout();
        PairSums randoms = scan.singles().randoms(scan.scanner(), scan.exposure());
        return keptPlanes(layout, randoms)
                * layout.views()
                * IntStream.range(0, layout.radialBins())
                        .mapToDouble(radial -> randoms.meanOverViews(radial) * share(layout, radial, 0, KEPT_MM))
                        .sum();
    }

    public double trues() {
        return strip - STRIP_PER_EDGES * edges;
    }

    /** Scatter over trues and scatter. The error is multinomial, with half of the edges inside the strip. */
    public Estimate scatterFraction() {
        double trues = trues() / net;
        double meanSquare = (strip + STRIP_PER_EDGES * (STRIP_PER_EDGES - 1) * edges) / net;
        return new Estimate(1 - trues, Math.sqrt((meanSquare - trues * trues) / net));
    }

    private static double keptPlanes(SinogramLayout layout, PairSums sums) {
        double[] heightsMm = layout.heightsMm();
        return IntStream.range(0, heightsMm.length)
                .filter(plane -> Math.abs(heightsMm[plane]) <= HALF_LENGTH_MM)
                .mapToDouble(sums::plane)
                .sum();
    }

    /** The share of a radial bin that lies within a distance of an offset. */
    private static double share(SinogramLayout layout, int radial, double offsetMm, double withinMm) {
        double halfMm = Math.PI * layout.halfChordMm(radial) / layout.detectorsPerRing() / 2;
        double mm = layout.offsetMm(radial) - offsetMm;
        return Math.max(0, Math.min(mm + halfMm, withinMm) - Math.max(mm - halfMm, -withinMm)) / (2 * halfMm);
    }
}
