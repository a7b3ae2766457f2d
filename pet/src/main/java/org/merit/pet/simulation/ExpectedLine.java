package org.merit.pet.simulation;

import java.util.Arrays;
import org.merit.pet.projector.Lanes;
import org.merit.pet.projector.LineBins;
import org.merit.pet.projector.Transmission;
import org.merit.pet.scanner.PairSums;
import org.merit.pet.scanner.SinogramLayout;
import org.merit.pet.scatter.ScatterSinogram;

/** The mean trues and scatter along one line, for one count per SUV millimetre. Each thread needs its own. */
final class ExpectedLine {
    private final SinogramLayout layout;
    private final PairSums normalisation;
    private final TrueLines trueLines;
    private final Transmission transmission;
    private final ScatterSinogram.Line scatter;
    private final LineBins integrals;
    private final LineBins surviving;
    private final LineBins summed;
    private final float[] ones;
    private final float[] ofPlane;
    private float lineFactor;
    private double trueSum;
    private double scatterSum;

    ExpectedLine(
            SinogramLayout layout,
            PairSums normalisation,
            TrueLines trueLines,
            Transmission transmission,
            ScatterSinogram scatter) {
        this.layout = layout;
        this.normalisation = normalisation;
        this.trueLines = trueLines;
        this.transmission = transmission;
        this.scatter = scatter.newLine();
        integrals = new LineBins(layout);
        surviving = new LineBins(layout.withoutTof());
        summed = new LineBins(layout.withoutTof());
        ones = new float[layout.tofBins()];
        Arrays.fill(ones, 1);
        ofPlane = new float[layout.planes()];
    }

    /** Moves to a line. A view's lines must be taken in order from 0. */
    void next(int view, int radial) {
        lineFactor = normalisation.line(view, radial);
        if (trueLines.next(view, radial, integrals)) {
            transmission.line(view, radial, surviving);
        }
        scatter.follow(layout, view, radial);
        Lanes.weightedSum(
                integrals.data(),
                integrals.row(0),
                integrals.stride(),
                ones,
                summed.data(),
                summed.row(0),
                summed.stride());
        double trues = 0;
        double scattered = 0;
        for (int plane = 0; plane < ofPlane.length; plane++) {
            float factor = lineFactor * normalisation.plane(plane);
            float direct = factor * surviving.get(0, plane) * summed.get(0, plane);
            float indirect = factor * scatter.sum(plane);
            ofPlane[plane] = direct + indirect;
            trues += direct;
            scattered += indirect;
        }
        trueSum = trues;
        scatterSum = scattered;
    }

    /** Trues and scatter in all the TOF bins of a plane. */
    float inPlane(int plane) {
        return ofPlane[plane];
    }

    /** Sets {@code out} to the trues and scatter in each TOF bin of a plane. */
    void inBins(int plane, float[] out) {
        float factor = lineFactor * normalisation.plane(plane);
        float survival = surviving.get(0, plane);
        for (int bin = 0; bin < out.length; bin++) {
            out[bin] = factor * (survival * integrals.get(bin, plane) + scatter.get(bin, plane));
        }
    }

    double trues() {
        return trueSum;
    }

    double scatter() {
        return scatterSum;
    }
}
