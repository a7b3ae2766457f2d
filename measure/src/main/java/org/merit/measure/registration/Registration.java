package org.merit.measure.registration;

import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Volume;
import org.merit.measure.registration.Similarity.Fit;

/**
 * Finds the rigid motion between two scans of one patient, of one modality or two, by maximising their
 * {@link Similarity} from coarse voxels to fine ones. The result does not depend on the number of threads.
 */
public final class Registration {
    private static final int LEAST_VOXELS = 4;
    private static final double MAX_EXTENT_MM = 5000;
    private static final int MAX_FINE_VOXELS = 8_000_000;
    private static final int SEARCH_SAMPLES = 1500;
    private static final int COARSE_SAMPLES = 4000;
    private static final int MIDDLE_SAMPLES = 16_000;
    private static final int FINE_SAMPLES = 100_000;

    /** A second peak of this share of the best one's merit is a rival. */
    private static final double RIVAL = 0.9;

    private final List<Volume> sampled;
    private final List<Volume> other;
    private final double finestMm;
    private final int top;

    private Registration(Volume smaller, Volume larger, Workers workers) {
        finestMm = Math.max(
                Math.max(voxelMm(smaller.grid()), voxelMm(larger.grid())),
                StrictMath.cbrt(volumeMm3(larger) / MAX_FINE_VOXELS));
        // The coarsest level keeps 14 to 28 voxels across the smaller scan.
        double across = StrictMath.cbrt(volumeMm3(smaller)) / finestMm;
        top = Math.max(1, Math.getExponent(across / 14));
        double levelZeroMm = finestMm;
        int levels = top + 1;
        List<List<Volume>> both = workers.map(2, n -> Pyramid.of(n == 0 ? smaller : larger, levelZeroMm, levels));
        sampled = both.get(0);
        other = both.get(1);
    }

    /**
     * Refuses an image that cannot be registered.
     *
     * @throws InputException if it is flat, uniform or of an impossible size
     */
    public static void check(Volume image) {
        Grid grid = image.grid();
        for (int axis = 0; axis < 3; axis++) {
            if (grid.size(axis) < LEAST_VOXELS || grid.size(axis) * grid.spacingMm(axis) > MAX_EXTENT_MM) {
                throw new InputException("Registration needs at least " + LEAST_VOXELS + " voxels and at most "
                        + Numbers.plain(MAX_EXTENT_MM) + " mm along each axis, but this image has " + grid.describe()
                        + ". Give the whole scan, with its true voxel size.");
            }
        }
        Window.of(image);
    }

    public static Alignment rigid(Volume moving, Volume fixed, Workers workers, Progress progress) {
        check(moving);
        check(fixed);
        // Samples are taken in the smaller scan, so that most of them land in the other.
        boolean movingIsSmaller = volumeMm3(moving) < volumeMm3(fixed);
        return movingIsSmaller
                ? new Registration(moving, fixed, workers).run(motion -> motion, workers, progress)
                : new Registration(fixed, moving, workers).run(Rigid::inverse, workers, progress);
    }

    private Alignment run(UnaryOperator<Rigid> fromMoving, Workers workers, Progress progress) {
        progress.update("Searching", 0.1);
        List<Rigid> starts = Starts.of(similarity(top, SEARCH_SAMPLES, 12), spacingMm(top), workers);
        List<Fit> fits = climbAll(starts, top, similarity(top, COARSE_SAMPLES, 16), 4, workers);
        progress.update("Refining", 0.4);
        Similarity middle = similarity(top - 1, MIDDLE_SAMPLES, 24);
        fits = climbAll(fits.stream().map(Fit::motion).toList(), top - 1, middle, 2, workers);
        Fit best = fits.get(0);
        double rivalMm = fits.size() > 1 && fits.get(1).merit() > RIVAL * best.merit()
                ? middle.samples().distanceMm(best.motion(), fits.get(1).motion())
                : 0;
        for (int level = top - 2; level > 0; level--) {
            middle = similarity(level, MIDDLE_SAMPLES, 24);
            best = climb(best.motion(), level, middle, workers);
        }
        progress.update("Refining", 0.6);
        Similarity fine = similarity(0, FINE_SAMPLES, 32);
        best = Climb.from(best.motion(), fine, finestMm / 4, finestMm / 100, workers);
        progress.update("Checking", 0.85);
        return new Alignment(
                fromMoving.apply(best.motion()),
                fine.fit(Rigid.IDENTITY, workers).similarity(),
                best.similarity(),
                best.overlap(),
                halvesMm(best.motion(), middle, Math.min(1, top - 1), workers),
                rivalMm);
    }

    private List<Fit> climbAll(List<Rigid> starts, int level, Similarity similarity, int kept, Workers workers) {
        List<Fit> fits = workers.map(starts.size(), n -> climb(starts.get(n), level, similarity, Workers.ONE));
        return Starts.distinct(fits, similarity.samples(), spacingMm(top), kept);
    }

    private Fit climb(Rigid start, int level, Similarity similarity, Workers workers) {
        return Climb.from(start, similarity, spacingMm(level) / 2, spacingMm(level) / 20, workers);
    }

    /** If the match is true, each half of the body asks for the same motion. */
    private double halvesMm(Rigid motion, Similarity whole, int level, Workers workers) {
        return Collections.max(workers.map(6, n -> {
            Similarity half = new Similarity(whole.samples().half(n / 2, n % 2 == 0), whole.other(), whole.bins());
            if (half.fit(motion, Workers.ONE).overlap() < 0.5) {
                return 0.0;
            }
            return half.samples()
                    .distanceMm(motion, climb(motion, level, half, Workers.ONE).motion());
        }));
    }

    private Similarity similarity(int level, int samples, int bins) {
        return new Similarity(Samples.of(sampled.get(level), sampled.get(top), samples), other.get(level), bins);
    }

    private double spacingMm(int level) {
        return finestMm * (1 << level);
    }

    private static double voxelMm(Grid grid) {
        return StrictMath.cbrt(1000 * grid.voxelMl());
    }

    private static double volumeMm3(Volume image) {
        return 1000 * image.grid().voxelMl() * image.grid().voxels();
    }
}
