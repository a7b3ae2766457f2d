package org.merit.pet;

import java.util.stream.IntStream;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.pet.scanner.Blocks;
import org.merit.pet.scanner.EnergyWindow;
import org.merit.pet.scanner.Scanner;
import org.merit.pet.scanner.Segment;
import org.merit.pet.scanner.SinogramLayout;
import org.merit.pet.scanner.TofBins;

/** A scanner small enough for quick tests, with TOF, span 3, added views and gaps both ways. */
public final class SmallScanner {
    public static final Scanner SCANNER = withTof(new TofBins(9, 380, 500));

    private SmallScanner() {}

    public static Scanner withTof(TofBins tof) {
        return new Scanner(
                "small",
                new SinogramLayout(15, 208, 260, 7.5, 3, 52, 121, Segment.of(15, 3, 10), tof),
                new Blocks(12, 1),
                new Blocks(7, 1),
                20,
                7,
                7,
                5,
                0.33,
                new EnergyWindow(435, 650, 0.12),
                3.42,
                64,
                6);
    }

    /** The mean within a radius of a point's axis, from one height to another. */
    public static double mean(Volume image, Vec3 centre, double radiusMm, double halfLengthMm) {
        Grid grid = image.grid();
        return IntStream.range(0, grid.voxels())
                .filter(n -> {
                    Vec3 at = grid.position(n % grid.nx(), n / grid.nx() % grid.ny(), n / (grid.nx() * grid.ny()))
                            .minus(centre);
                    return Math.hypot(at.x(), at.y()) <= radiusMm && Math.abs(at.z()) <= halfLengthMm;
                })
                .mapToDouble(n -> image.values()[n])
                .average()
                .orElseThrow();
    }

    /** The L2 norm of a difference, over that of the expected values. */
    public static double relativeError(float[] expected, float[] actual) {
        return Math.sqrt(IntStream.range(0, expected.length)
                        .mapToDouble(n -> Math.pow(actual[n] - expected[n], 2))
                        .sum()
                / IntStream.range(0, expected.length)
                        .mapToDouble(n -> Math.pow(expected[n], 2))
                        .sum());
    }
}
