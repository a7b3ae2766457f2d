package org.merit.workflow.thin;

import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.Require;
import org.merit.core.Seed;
import org.merit.pet.events.Shares;

/** How much to keep: the expected net trues of each realisation, or a fraction. */
public record ThinSettings(
        @Nullable Double trueCounts, @Nullable Double fraction, int realizations, Seed seed) {
    public ThinSettings {
        if ((trueCounts == null) == (fraction == null)) {
            throw new InputException("Say how much to keep with either --true-counts N or --fraction F.");
        }
        if (trueCounts != null) {
            Require.between("--true-counts", trueCounts, 1, 1e12);
        }
        if (fraction != null && !(fraction >= 1e-12 && fraction <= 1)) {
            throw new InputException("--fraction must be above 0 and at most 1, such as 0.1 for a tenth, but is "
                    + Numbers.plain(fraction) + ".");
        }
        Require.between("--realizations", realizations, 1, Shares.MAX_REALIZATIONS);
    }

    /** The shares of a parent with so many net trues. */
    Shares shares(double netTrues, Path parent) {
        if (trueCounts != null && trueCounts > netTrues) {
            throw new InputException("It has " + Numbers.plain(Math.floor(netTrues)) + " net trues, and thinning cannot"
                            + " make " + Numbers.plain(trueCounts) + ". Lower --true-counts, or give --fraction.")
                    .in(parent);
        }
        return new Shares(trueCounts != null ? trueCounts / netTrues : Objects.requireNonNull(fraction), realizations);
    }
}
