package org.merit.measure;

import java.util.Arrays;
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

    /** Whether the image must be in SUV. Other segmenters give the same outline at any scale. */
    default boolean needsSuv() {
        return false;
    }

    /**
     * Reads {@code true-outline}, {@code threshold-40} (percent of the maximum), {@code suv-2.5} (a fixed SUV), {@code
     * background-50}, {@code gradient}, {@code clustering}, {@code staple} or {@code staple:A+B+C}.
     */
    static Segmenter named(String name) {
        String text = name.toLowerCase(Locale.ROOT).replace('_', '-');
        if (text.equals(Consensus.NAME)) {
            return new Consensus(Consensus.USUAL);
        }
        if (text.startsWith(Consensus.NAME + ":")) {
            return new Consensus(
                    Arrays.stream(text.substring(Consensus.NAME.length() + 1).split("\\+", -1))
                            .map(Segmenter::single)
                            .toList());
        }
        return text.equals(TrueOutline.NAME) ? new TrueOutline() : single(text);
    }

    private static Segmenter single(String text) {
        if (text.equals(Gradient.NAME) || text.equals(Clustering.NAME)) {
            return text.equals(Gradient.NAME) ? new Gradient() : new Clustering();
        }
        Matcher parts = Pattern.compile("(threshold|suv|background)-(\\d{1,3}(?:\\.\\d{1,3})?)")
                .matcher(text);
        if (!parts.matches()) {
            throw new InputException("'" + text + "' is not a segmentation. Write threshold-40 (any percent of the"
                    + " maximum), suv-2.5 (any fixed SUV), background-50 (any percent from background to maximum),"
                    + " gradient, clustering, staple or, in a trial, true-outline.");
        }
        double level = Double.parseDouble(parts.group(2));
        return parts.group(1).equals("background")
                ? new BackgroundThreshold(level)
                : new Threshold(level, parts.group(1).equals("threshold"));
    }
}
