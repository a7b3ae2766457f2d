package org.merit.workflow.robustness;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.merit.core.InputException;
import org.merit.core.Spelling;

/** The ways to test a feature. */
enum Protocol {
    VOLUME("volume dependence", "volume_trend", "trend per tenfold volume"),
    REPEATABILITY("repeatability", "cv", "CV"),
    RETEST("test-retest", "retest_icc", "ICC"),
    SCANNERS("between scanners", "scanners_icc", "ICC"),
    PERTURBATION("perturbation", "perturbation_icc", "ICC");

    private final String title;
    private final String figure;
    private final String figureTitle;

    Protocol(String title, String figure, String figureTitle) {
        this.title = title;
        this.figure = figure;
        this.figureTitle = figureTitle;
    }

    /** One or several, by name or by title, with commas, semicolons or + between them. */
    static Set<Protocol> parse(String list) {
        Set<Protocol> chosen = EnumSet.noneOf(Protocol.class);
        for (String word : list.split("[,;+]", -1)) {
            chosen.add(Arrays.stream(values())
                    .filter(one -> List.of(one.text(), letters(one.title)).contains(letters(word)))
                    .findFirst()
                    .orElseThrow(() -> new InputException("'" + word.strip() + "' is not a protocol. "
                            + Spelling.suggestion(
                                    word.strip(),
                                    Arrays.stream(values()).map(Protocol::text).toList()))));
        }
        return chosen;
    }

    private static String letters(String text) {
        return text.toLowerCase(Locale.ROOT).replaceAll("[ _-]", "");
    }

    String text() {
        return name().toLowerCase(Locale.ROOT);
    }

    String title() {
        return title;
    }

    /** The figure that decides, as tables name it. */
    String figure() {
        return figure;
    }

    String figureTitle() {
        return figureTitle;
    }

    /** Then the scan is the sampling unit and a lower figure is better. Otherwise they are the patient and a higher one. */
    boolean isPhantom() {
        return this == VOLUME || this == REPEATABILITY;
    }
}
