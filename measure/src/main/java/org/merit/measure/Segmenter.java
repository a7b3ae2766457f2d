package org.merit.measure;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.merit.core.InputException;
import org.merit.core.image.Volume;

/** Outlines a lesion. */
public interface Segmenter {
    /** The name in study files and tables. It holds every setting, so that equal names give equal outlines. */
    String name();

    /** A short name for headings, such as "40% threshold". */
    String label();

    /** A phrase for a report, such as "the true outline". */
    String description();

    /** The outline in {@code patch}, the part of an image on the site's grid. */
    Outline outline(Volume patch, Site site);

    /** Reads {@code true-outline}, {@code threshold-40} (percent of the maximum) or {@code suv-2.5} (a fixed SUV). */
    static Segmenter named(String name) {
        String text = name.toLowerCase(Locale.ROOT).replace('_', '-');
        if (text.equals(TrueOutline.NAME)) {
            return new TrueOutline();
        }
        Matcher parts =
                Pattern.compile("(threshold|suv)-(\\d{1,3}(?:\\.\\d{1,3})?)").matcher(text);
        if (!parts.matches()) {
            throw new InputException(
                    "'" + name + "' is not a segmentation. Write true-outline, threshold-40 (any percent"
                            + " of the maximum) or suv-2.5 (any fixed SUV).");
        }
        return new Threshold(Double.parseDouble(parts.group(2)), parts.group(1).equals("threshold"));
    }
}
