package org.merit.pet.reconstruction;

import java.util.Arrays;
import java.util.List;
import org.merit.core.Workers;
import org.merit.core.image.Cropping;
import org.merit.core.image.Grid;
import org.merit.core.image.Volume;
import org.merit.pet.projector.Lanes;
import org.merit.pet.projector.LineBins;
import org.merit.pet.projector.Transmission;
import org.merit.pet.scan.Scan;
import org.merit.pet.scanner.Efficiency;
import org.merit.pet.scanner.Normalisation;
import org.merit.pet.scanner.PairSums;
import org.merit.pet.scanner.Scanner;
import org.merit.pet.scanner.SinogramLayout;

/** A scan's normalisation times its transmission, computed from its attenuation map and kept for lines that meet it. */
final class ScanFactors implements Factors {
    private final Scan first;
    private final PairSums normalisation;
    private final Efficiency efficiency;
    private final LineBins shape;
    private final float[] planeFactors;

    /** For each view and radial bin, a row. Lines through air share one. */
    private final List<float[][]> surviving;

    ScanFactors(Scan scan, Workers workers) {
        first = scan;
        SinogramLayout layout = scan.scanner().layout().withoutTof();
        normalisation = PairSums.normalisation(scan.scanner());
        efficiency = Efficiency.of(alwaysLive(scan.scanner()), normalisation);
        shape = new LineBins(layout);
        planeFactors = shape.newRow(normalisation::plane);
        float[] air = shape.newRow(plane -> 1);
        Grid grid = scan.attenuation().grid();
        int below = (int)
                Math.round(grid.indexOf(scan.scanner().imageGrid().origin()).z());
        Volume within = Cropping.to(
                scan.attenuation(),
                grid.block(
                        0,
                        0,
                        below - 1,
                        grid.nx(),
                        grid.ny(),
                        (int) Math.round(layout.axialFovMm() / grid.spacingMm(2)) + 1));
        Transmission transmission = new Transmission(within, layout, workers);
        surviving = workers.map(layout.views(), view -> {
            LineBins bins = new LineBins(layout);
            float[][] lines = new float[layout.radialBins()][];
            Arrays.setAll(
                    lines,
                    radial ->
                            transmission.line(view, radial, bins) ? bins.data().clone() : air);
            return lines;
        });
    }

    /** Whether another scan has these same factors. */
    boolean fit(Scan scan) {
        return alwaysLive(scan.scanner()).equals(alwaysLive(first.scanner()))
                && scan.outline().equals(first.outline())
                && scan.attenuation().grid().equals(first.attenuation().grid())
                && Arrays.equals(
                        scan.attenuation().values(), first.attenuation().values());
    }

    /** A patient's scans differ in their live time, which is part of the {@link #scale}. */
    private static Scanner alwaysLive(Scanner scanner) {
        Normalisation measured = scanner.normalisation();
        return measured == null ? scanner : scanner.normalised(measured.live(1));
    }

    PairSums normalisation() {
        return normalisation;
    }

    /** The counts per SUV millimetre in a bin whose factor is 1. */
    double scale(Scan scan) {
        Normalisation measured = scan.scanner().normalisation();
        return (measured == null ? 1 : measured.liveFraction())
                * efficiency.countsPerSuvMm(
                        scan.exposure().equivalentBqPerMm3(scan.weightKg()),
                        scan.exposure().effectiveS(1));
    }

    /** A line's transmission, in which a plane is at {@link #place}. */
    float[] surviving(int view, int radial) {
        return surviving.get(view)[radial];
    }

    int place(int plane) {
        return shape.index(0, plane);
    }

    @Override
    public void read(int view, int radial, LineBins out) {
        Lanes.product(
                normalisation.line(view, radial), planeFactors, surviving(view, radial), out.data(), out.stride());
    }
}
