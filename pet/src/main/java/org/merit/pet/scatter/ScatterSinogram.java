package org.merit.pet.scatter;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.merit.pet.projector.Lanes;
import org.merit.pet.scanner.SinogramLayout;

/**
 * Scatter before normalisation, in the units of a line integral, kept on coarse detectors and interpolated as it is
 * read. An oblique plane takes the scatter of the direct plane at its mid-height.
 */
public final class ScatterSinogram {
    private final SinogramLayout layout;
    private final Sampling sampling;
    private final int rings;
    private final int blockLength;

    /** For each ordered pair of detectors a block: for each TOF bin, and then for their sum, a value for each ring. */
    private final float[] blocks;

    private final int[] ringOfPlane;
    private final float[] fractionOfPlane;

    ScatterSinogram(SinogramLayout layout, Sampling sampling) {
        this.layout = layout;
        this.sampling = sampling;
        rings = sampling.rings(layout);
        blockLength = Lanes.roundUp((layout.tofBins() + 1) * rings);
        blocks = new float[sampling.detectors() * sampling.detectors() * blockLength];
        double[] heightsMm = layout.heightsMm();
        ringOfPlane = new int[heightsMm.length];
        fractionOfPlane = new float[heightsMm.length];
        for (int plane = 0; plane < heightsMm.length; plane++) {
            double coordinate = sampling.ringCoordinate(layout, heightsMm[plane]);
            ringOfPlane[plane] = (int) coordinate;
            fractionOfPlane[plane] = (float) (coordinate - ringOfPlane[plane]);
        }
    }

    /** Sets a pair's bins, which rise towards B. */
    void set(int a, int b, int ring, double[] bins) {
        for (int bin = 0; bin < bins.length; bin++) {
            blocks[block(a, b) + bin * rings + ring] = (float) bins[bin];
            blocks[block(a, b) + bins.length * rings + ring] += (float) bins[bin];
        }
    }

    /**
     * Straight lines between samples lie, on average, a twelfth of the second difference above the curve. That lowers the
     * peak and lifts the tails, to which an estimate is scaled, so it is taken off beforehand.
     */
    ScatterSinogram offsetForInterpolation() {
        int count = sampling.detectors();
        for (int alongA = 0; alongA < 2; alongA++) {
            float[] plain = blocks.clone();
            for (int pair = 0; pair < count * count; pair++) {
                int a = pair / count + count;
                int b = pair % count + count;
                int at = block(a, b);
                int before = block(a - alongA, b - (1 - alongA));
                int after = block(a + alongA, b + (1 - alongA));
                for (int n = 0; n < blockLength; n++) {
                    if (plain[before + n] > 0 && plain[after + n] > 0) {
                        float curve = plain[before + n] - 2 * plain[at + n] + plain[after + n];
                        blocks[at + n] = Math.max(plain[at + n] / 2, plain[at + n] - curve / 12);
                    }
                }
            }
        }
        return this;
    }

    /** Multiplies each coarse ring's scatter by a factor. */
    public void scale(IntToDoubleFunction ofRing) {
        double[] factors = IntStream.range(0, rings).mapToDouble(ofRing).toArray();
        for (int n = 0; n < blocks.length; n++) {
            blocks[n] *= (float) factors[n % blockLength % rings];
        }
    }

    /** A reader for one thread. */
    public Line newLine() {
        return new Line();
    }

    private int block(int a, int b) {
        int count = sampling.detectors();
        return (a % count * count + b % count) * blockLength;
    }

    /** The scatter along one line at a time. */
    public final class Line {
        private final float[] values = new float[blockLength];
        private final int sumRow = layout.tofBins();

        private Line() {}

        /** Moves to a line of any sinogram of this scanner. */
        public void follow(SinogramLayout of, int view, int radial) {
            double halfArc = Math.PI / 2 - of.incidence(radial);
            double a = sampling.detectorCoordinate(of.angle(view) + halfArc);
            double b = sampling.detectorCoordinate(of.angle(view) - halfArc);
            Arrays.fill(values, 0);
            for (int corner = 0; corner < 4; corner++) {
                int nearA = (int) a + (corner & 1);
                int nearB = (int) b + (corner >> 1);
                float weight = (float) ((1 - Math.abs(a - nearA)) * (1 - Math.abs(b - nearB)));
                Lanes.addScaled(blocks, block(nearA, nearB), weight, values, 0, blockLength);
            }
        }

        /** The scatter in a TOF bin; one past the last bin stands for their sum. */
        public float get(int bin, int plane) {
            int at = bin * rings + ringOfPlane[plane];
            return values[at] + fractionOfPlane[plane] * (values[at + 1] - values[at]);
        }

        /** The scatter in all TOF bins at any height. */
        public double sumAt(double heightMm) {
            double coordinate = sampling.ringCoordinate(layout, heightMm);
            int at = sumRow * rings + (int) coordinate;
            return values[at] + (coordinate - (int) coordinate) * (values[at + 1] - values[at]);
        }

        /** The scatter in all TOF bins. */
        public float sum(int plane) {
            return get(sumRow, plane);
        }
    }
}
