package org.merit.pet.nema;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.merit.core.InputException;
import org.merit.core.Spelling;

/** The five tests. */
public enum NemaTest {
    SENSITIVITY,
    RESOLUTION,
    SCATTER_FRACTION,
    COUNT_RATE,
    IMAGE_QUALITY;

    /** The test with this name, in any letter case. */
    public static NemaTest named(String name) {
        List<String> labels = Arrays.stream(values()).map(NemaTest::label).toList();
        int found = labels.indexOf(name.strip().toLowerCase(Locale.ROOT).replaceAll("[ _]", "-"));
        if (found < 0) {
            throw new InputException("There is no test '" + name + "'. " + Spelling.suggestion(name, labels));
        }
        return values()[found];
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
