package org.merit.pet.reconstruction;

import static org.merit.pet.projector.Lanes.load;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorOperators;
import org.jspecify.annotations.Nullable;
import org.merit.core.Workers;
import org.merit.core.image.Unit;
import org.merit.core.image.Volume;
import org.merit.pet.projector.Columns;
import org.merit.pet.projector.Footprint;
import org.merit.pet.projector.Lanes;

/**
 * The image from one subset to the next. With a prior, whose gradient is a sum of {@code omega (x - neighbour)}, each
 * voxel becomes {@code x (back + sum of omega (x + neighbour)) / (sensitivity + 2 x sum of omega)}. That stays
 * positive, is stable at any strength, and is at rest where the penalised likelihood's gradient is zero. A voxel that
 * a subset does not see is left as it is.
 */
final class ImageUpdate {
    private final Footprint support;
    private final Columns image;
    private final Columns seen;
    private final @Nullable Neighbourhood neighbourhood;

    ImageUpdate(Columns start, Footprint support, @Nullable RelativeDifferencePrior prior, int subsets) {
        this.support = support;
        image = start;
        seen = Columns.zeros(support);
        neighbourhood = prior == null || prior.beta() == 0
                ? null
                : new Neighbourhood(start, support, prior.beta() / subsets, prior.gamma());
    }

    Columns image() {
        return image;
    }

    /** The sum of the sensitivity images of all updates so far. */
    Columns seen() {
        return seen;
    }

    /** Overwrites {@code back}. */
    void apply(Columns back, Columns sensitivity, float scale, Workers workers) {
        Neighbourhood prior = neighbourhood;
        if (prior != null) {
            prior.add(image, back, workers);
        }
        workers.forEach(support.box().ny(), j -> {
            int from = image.start(0, j);
            int to = image.start(0, j + 1);
            Lanes.addScaled(sensitivity.data(), from, 1, seen.data(), from, to - from);
            if (prior == null) {
                multiply(image.data(), back.data(), sensitivity.data(), scale, sensitivity.data(), 0, from, to);
            } else {
                multiply(
                        image.data(),
                        back.data(),
                        sensitivity.data(),
                        scale,
                        prior.curvature().data(),
                        1,
                        from,
                        to);
            }
        });
    }

    /** The image so far, with 0 where no line has looked. Overwrites {@code spare}. */
    Volume result(Columns spare) {
        float[] values = image.data();
        float[] total = seen.data();
        for (int n = 0; n < values.length; n++) {
            spare.data()[n] = total[n] > 0 ? values[n] : 0;
        }
        return spare.toVolume(Unit.UNKNOWN);
    }

    private static void multiply(
            float[] image,
            float[] back,
            float[] sensitivity,
            float scale,
            float[] extra,
            float weight,
            int from,
            int to) {
        for (int n = from; n < to; n += Lanes.COUNT) {
            FloatVector old = load(image, n);
            FloatVector seen = load(sensitivity, n).mul(scale);
            FloatVector divisor = seen.add(load(extra, n).mul(weight));
            FloatVector next = old.blend(old.mul(load(back, n)).div(divisor), seen.compare(VectorOperators.GT, 0));
            next.blend(0, next.compare(VectorOperators.LT, Osem.NEGLIGIBLE)).intoArray(image, n);
        }
    }
}
