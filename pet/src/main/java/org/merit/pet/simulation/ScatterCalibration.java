package org.merit.pet.simulation;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.pet.scanner.Scanner;
import org.merit.pet.scanner.SinogramLayout;
import org.merit.pet.scatter.Medium;
import org.merit.pet.scatter.Sampling;
import org.merit.pet.scatter.ScatterSinogram;
import org.merit.pet.scatter.SingleScatter;

/**
 * Single scatter leaves out multiple scatter. One factor makes up for it: the one that gives the scanner's measured
 * scatter fraction in NEMA's phantom, a line source 45 mm off the axis of a polyethylene cylinder.
 */
final class ScatterCalibration {
    private static final double RADIUS_MM = 101.5;
    private static final double LENGTH_MM = 700;
    private static final double SOURCE_OFFSET_MM = 45;
    private static final double COUNTED_RADIUS_MM = 120;
    private static final float POLYETHYLENE_PER_CM = 0.095f;
    private static final int VIEWS = 24;

    /** A scanner with a bore narrower than this gets the phantom to scale. */
    private static final double FULL_SIZE_RADIUS_MM = 200;

    private ScatterCalibration() {}

    static double factor(Scanner scanner, Sampling sampling, Workers workers) {
        SinogramLayout layout = scanner.layout().withoutTof();
        double scale = Math.min(1, layout.radiusMm() / FULL_SIZE_RADIUS_MM);
        double radiusMm = scale * RADIUS_MM;
        double voxelMm = scale * SOURCE_OFFSET_MM / 18;
        Grid grid = Grid.centred(83, 83, 1, new Vec3(voxelMm, voxelMm, scale * LENGTH_MM), Vec3.ZERO);
        Volume activity = Volume.zeros(grid, Unit.UNKNOWN);
        activity.values()[grid.index(41, 41 + 18, 0)] = (float) (1 / (voxelMm * voxelMm));
        Volume attenuation = Volume.zeros(grid, Unit.PER_CM);
        for (int n = 0; n < grid.voxels(); n++) {
            int j = n / grid.nx();
            attenuation.values()[n] = grid.position(n % grid.nx(), j, 0).length() < radiusMm ? POLYETHYLENE_PER_CM : 0;
        }
        ScatterSinogram.Line line = SingleScatter.of(
                        Medium.of(activity, attenuation, layout, sampling), scanner.energy(), workers)
                .newLine();
        double[] heightsMm = layout.heightsMm();
        int[] planes = IntStream.range(0, heightsMm.length)
                .filter(p -> Math.abs(heightsMm[p]) <= scale * LENGTH_MM / 2)
                .toArray();
        double trues = 0;
        double scatter = 0;
        for (int view = 0; view < layout.views(); view += Math.max(1, layout.views() / VIEWS)) {
            double offsetMm = scale * SOURCE_OFFSET_MM * StrictMath.sin(layout.angle(view));
            double chordMm = 2 * Math.sqrt(radiusMm * radiusMm - offsetMm * offsetMm);
            double binMm = Math.PI
                    / layout.detectorsPerRing()
                    * Math.sqrt(layout.radiusMm() * layout.radiusMm() - offsetMm * offsetMm);
            trues += StrictMath.exp(-POLYETHYLENE_PER_CM * chordMm / 10) / binMm;
            for (int radial = 0; radial < layout.radialBins(); radial++) {
                if (Math.abs(layout.offsetMm(radial)) <= scale * COUNTED_RADIUS_MM) {
                    line.follow(layout, view, radial);
                    scatter += Arrays.stream(planes)
                            .mapToDouble(line::sum)
                            .average()
                            .orElse(0);
                }
            }
        }
        return scatter > 0 ? scanner.scatterFraction() / (1 - scanner.scatterFraction()) * trues / scatter : 0;
    }
}
