package org.merit.pet.phantom;

import org.apache.commons.rng.UniformRandomProvider;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.Require;

/** Values from {@code low} to {@code high}, all equally likely. */
public record Range(double low, double high) {
    public Range {
        if (!(low <= high)) {
            throw new InputException("A range cannot run from " + Numbers.plain(low) + " to " + Numbers.plain(high)
                    + ". Put the lower end first.");
        }
    }

    /** Such as "6 to 18", or "6" when the ends are equal. */
    public String describe() {
        return Numbers.plain(low) + (low == high ? "" : " to " + Numbers.plain(high));
    }

    public double draw(UniformRandomProvider random) {
        return low + (high - low) * random.nextDouble();
    }

    void require(String name, double least, double most) {
        Require.between(name, low, least, most);
        Require.between(name, high, least, most);
    }
}
