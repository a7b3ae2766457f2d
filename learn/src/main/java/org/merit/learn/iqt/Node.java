package org.merit.learn.iqt;

import java.util.List;
import java.util.Objects;
import org.merit.core.InputException;

/** A regression tree with a linear map in each leaf. */
public sealed interface Node {
    /** A patch goes left if its feature is below the threshold. docs/iqt.md numbers the features. */
    record Branch(int feature, float threshold, Node left, Node right) implements Node {
        public Branch {
            Objects.requireNonNull(left);
            Objects.requireNonNull(right);
            if (feature < 0 || feature >= Features.COUNT || !Float.isFinite(threshold)) {
                throw new InputException("a split must have a feature from 0 to 8, and a finite threshold.");
            }
        }
    }

    /**
     * The map {@code constant + weights · patch}.
     *
     * @param weights one for each voxel of the patch, with x running fastest
     * @param variance of the residuals of the patches that it was fitted to
     */
    record Leaf(float constant, List<Float> weights, double variance) implements Node {
        public Leaf {
            weights = List.copyOf(weights);
            if (!(variance > 0 && Double.isFinite(variance) && Float.isFinite(constant))
                    || !weights.stream().allMatch(Float::isFinite)) {
                throw new InputException("a leaf must have finite weights, and a variance above 0.");
            }
        }
    }
}
