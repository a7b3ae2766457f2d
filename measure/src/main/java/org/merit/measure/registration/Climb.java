package org.merit.measure.registration;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.merit.core.Workers;
import org.merit.core.image.Vec3;
import org.merit.measure.registration.Similarity.Fit;

/**
 * Finds the nearest peak of a similarity, by parabolic steps along each of the six parameters and then along the way
 * that they took together. Turns are scaled to the millimetres by which they move the body.
 */
final class Climb {
    private static final int MAX_ROUNDS = 30;

    private final Similarity similarity;
    private final Rigid start;
    private final Workers workers;
    private double[] place = new double[6];
    private Fit best;

    private Climb(Similarity similarity, Rigid start, Workers workers) {
        this.similarity = similarity;
        this.start = start;
        this.workers = workers;
        best = similarity.fit(start, workers);
    }

    /** Starts with steps of {@code stepMm}, and ends when a round moves the body by less than {@code toleranceMm}. */
    static Fit from(Rigid start, Similarity similarity, double stepMm, double toleranceMm, Workers workers) {
        Climb climb = new Climb(similarity, start, workers);
        double step = stepMm;
        for (int round = 0; round < MAX_ROUNDS; round++) {
            double[] before = climb.place;
            for (int parameter = 0; parameter < 6; parameter++) {
                double[] direction = new double[6];
                direction[parameter] = step;
                climb.along(direction);
            }
            double[] way = along(climb.place, before, -1);
            double moved = Math.sqrt(Arrays.stream(way).map(part -> part * part).sum());
            if (moved < toleranceMm && step <= 4 * toleranceMm) {
                break;
            }
            if (moved >= toleranceMm) {
                climb.along(way);
            }
            step = Math.max(4 * toleranceMm, Math.min(stepMm, Math.max(step / 4, moved / 2)));
        }
        return climb.best;
    }

    private void along(double[] direction) {
        double[] from = place;
        double here = best.similarity();
        double ahead = attempt(along(from, direction, 1));
        double behind = attempt(along(from, direction, -1));
        double bend = 2 * here - ahead - behind;
        if (ahead != behind) {
            double peak = bend > 0 ? (ahead - behind) / (2 * bend) : Math.copySign(3, ahead - behind);
            attempt(along(from, direction, Math.max(-3, Math.min(3, peak))));
        }
    }

    private double attempt(double[] trial) {
        Vec3 spread = similarity.samples().spreadMm();
        Vec3 degrees = new Vec3(
                Math.toDegrees(trial[3] / StrictMath.hypot(spread.y(), spread.z())),
                Math.toDegrees(trial[4] / StrictMath.hypot(spread.x(), spread.z())),
                Math.toDegrees(trial[5] / StrictMath.hypot(spread.x(), spread.y())));
        Rigid change = Rigid.of(degrees, similarity.samples().centre(), new Vec3(trial[0], trial[1], trial[2]));
        Fit fit = similarity.fit(change.then(start), workers);
        if (fit.similarity() > best.similarity()) {
            best = fit;
            place = trial;
        }
        return fit.similarity();
    }

    private static double[] along(double[] from, double[] direction, double times) {
        return IntStream.range(0, 6)
                .mapToDouble(n -> from[n] + times * direction[n])
                .toArray();
    }
}
