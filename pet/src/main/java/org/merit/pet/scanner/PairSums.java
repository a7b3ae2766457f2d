package org.merit.pet.scanner;

import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * For each bin, the sum over its crystal pairs of the product of the two crystals' values, when a crystal's value is
 * one factor for its place in the ring times one for its ring. The sum is then a line's factor times a plane's.
 */
public final class PairSums {
    private final int radialBins;
    private final float[] lines;
    private final float[] planes;

    private PairSums(int radialBins, float[] lines, float[] planes) {
        this.radialBins = radialBins;
        this.lines = lines;
        this.planes = planes;
    }

    /** {@code ofSegment} is a further factor on all the planes of a segment. */
    public static PairSums of(
            SinogramLayout layout,
            IntToDoubleFunction ofDetector,
            IntToDoubleFunction ofRing,
            ToDoubleFunction<Segment> ofSegment) {
        return new PairSums(
                layout.radialBins(),
                lines(
                        layout,
                        IntStream.range(0, layout.detectorsPerRing())
                                .mapToDouble(ofDetector)
                                .toArray()),
                planes(
                        layout,
                        IntStream.range(0, layout.rings()).mapToDouble(ofRing).toArray(),
                        ofSegment));
    }

    /**
     * The scanner's measured normalisation, or else the assumed one: crystal efficiencies, and the fourth power of the
     * tilt's cosine for the solid angle.
     */
    public static PairSums normalisation(Scanner scanner) {
        SinogramLayout layout = scanner.layout();
        Normalisation measured = scanner.normalisation();
        if (measured != null) {
            return measured.sums(layout);
        }
        return of(
                layout,
                scanner.transaxialBlocks()::efficiency,
                scanner.axialBlocks()::efficiency,
                segment -> StrictMath.pow(layout.secant(segment, layout.radiusMm()), -4));
    }

    /** The angle of a detector about the axis, from +x towards +y. */
    public static double azimuth(SinogramLayout layout, int detector) {
        return 2 * Math.PI * detector / layout.detectorsPerRing()
                - Math.PI / 2
                + Math.toRadians(layout.viewOffsetDegrees());
    }

    PairSums timesRadial(List<Double> ofRadial) {
        float[] product = lines.clone();
        for (int n = 0; n < product.length; n++) {
            product[n] *= ofRadial.get(n % radialBins).floatValue();
        }
        return new PairSums(radialBins, product, planes);
    }

    public float line(int view, int radial) {
        return lines[view * radialBins + radial];
    }

    public float plane(int plane) {
        return planes[plane];
    }

    public double meanOverViews(int radial) {
        return IntStream.range(0, lines.length / radialBins)
                .mapToDouble(view -> line(view, radial))
                .average()
                .orElseThrow();
    }

    public double meanOfLines() {
        return IntStream.range(0, lines.length)
                .mapToDouble(n -> lines[n])
                .average()
                .orElseThrow();
    }

    public double total() {
        return meanOfLines()
                * lines.length
                * IntStream.range(0, planes.length).mapToDouble(n -> planes[n]).sum();
    }

    /** Takes a bin, the two crystals of one of its pairs, and the share of that pair which it holds. */
    @FunctionalInterface
    public interface Pair {
        void accept(int bin, int a, int b, double share);
    }

    /**
     * The detectors of each line, {@code view * radialBins + radial}. One of the ring's views may be shared between two
     * added views, as on the Vision (399 into 50).
     */
    public static void detectorPairs(SinogramLayout layout, Pair pair) {
        int count = layout.detectorsPerRing();
        double mashing = layout.viewMashing();
        for (int view = 0; view < layout.views(); view++) {
            for (int single = (int) (view * mashing); single < (view + 1) * mashing; single++) {
                double share = Math.min(single + 1, (view + 1) * mashing) - Math.max(single, view * mashing);
                for (int radial = 0; radial < layout.radialBins(); radial++) {
                    int t = radial - (layout.radialBins() >> 1);
                    pair.accept(
                            view * layout.radialBins() + radial,
                            Math.floorMod(single + (t >> 1), count),
                            Math.floorMod(single - ((t + 1) >> 1) + count / 2, count),
                            share);
                }
            }
        }
    }

    /** The rings of each plane. */
    public static void ringPairs(SinogramLayout layout, Pair pair) {
        int rings = layout.rings();
        int plane = 0;
        for (Segment segment : layout.segments()) {
            for (int p = 0; p < segment.planes(); p++, plane++) {
                int ringSum = (int) Math.round(segment.height(p)) + rings - 1;
                for (int ring = Math.max(0, ringSum - rings + 1); ring <= Math.min(ringSum, rings - 1); ring++) {
                    int difference = ringSum - 2 * ring;
                    if (difference >= segment.minRingDifference() && difference <= segment.maxRingDifference()) {
                        pair.accept(plane, ring, ringSum - ring, 1);
                    }
                }
            }
        }
    }

    private static float[] lines(SinogramLayout layout, double[] value) {
        float[] sums = new float[layout.views() * layout.radialBins()];
        detectorPairs(layout, (line, a, b, share) -> sums[line] += (float) (share * value[a] * value[b]));
        return sums;
    }

    private static float[] planes(SinogramLayout layout, double[] value, ToDoubleFunction<Segment> ofSegment) {
        double[] pairs = new double[layout.planes()];
        ringPairs(layout, (plane, a, b, share) -> pairs[plane] += value[a] * value[b]);
        float[] sums = new float[pairs.length];
        int plane = 0;
        for (Segment segment : layout.segments()) {
            for (int end = plane + segment.planes(); plane < end; plane++) {
                sums[plane] = (float) (pairs[plane] * ofSegment.applyAsDouble(segment));
            }
        }
        return sums;
    }
}
