package org.merit.workflow.nema;

import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.Require;

/**
 * What the phantom was filled with; NaN where it is not known. Concentrations are at the time that the image is
 * decay-corrected to.
 *
 * @param ratio the hot spheres' concentration over the background's
 */
public record Fill(double ratio, double sphereKBqPerMl, double backgroundKBqPerMl) {
    /** Any two give the third, and all three must agree to 2%. */
    public static Fill of(
            @Nullable Double ratio, @Nullable Double sphereKBqPerMl, @Nullable Double backgroundKBqPerMl) {
        double stated = given("--sphere-ratio", ratio);
        double sphere = given("--sphere-kbq-ml", sphereKBqPerMl);
        double background = given("--background-kbq-ml", backgroundKBqPerMl);
        if (Math.abs(sphere / background / stated - 1) > 0.02) {
            throw new InputException("--sphere-ratio is " + Numbers.plain(stated) + ", but the concentrations give "
                    + Numbers.rounded(sphere / background, 4) + ". Give only two of the three.");
        }
        double known = Double.isNaN(sphere / background) ? stated : sphere / background;
        if (known <= 1) {
            throw new InputException("The hot spheres must hold more than the background, but the ratio is "
                    + Numbers.plain(known) + ". For a fill of 4:1, give --sphere-ratio 4.");
        }
        return new Fill(
                known,
                sphereKBqPerMl == null ? background * known : sphere,
                backgroundKBqPerMl == null ? sphere / known : background);
    }

    /** Whether a ratio is near enough to 10 for EARL's bands. An unknown one gets the benefit of the doubt. */
    static boolean isEarls(double ratio) {
        return !(Math.abs(ratio - 10) > 2);
    }

    private static double given(String option, @Nullable Double value) {
        return value == null ? Double.NaN : Require.positive(option, value);
    }
}
