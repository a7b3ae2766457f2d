package org.merit.reader.source;

import org.merit.io.yaml.YamlBlock;
import org.merit.io.yaml.YamlValue;
import org.merit.reader.design.Display;
import org.merit.reader.design.Plan;

/** Reads the settings that both a study file and the form of a stored study give, within their limits. */
public final class Settings {
    private static final int MOST_IN_A_LINE = 200;
    private static final int MOST_IN_INSTRUCTIONS = 10_000;
    private static final int PERCENT = 100;

    private Settings() {}

    /** A name, title, question or label. */
    public static String line(YamlValue value) {
        return text(value, MOST_IN_A_LINE);
    }

    public static String instructions(YamlValue value) {
        return text(value, MOST_IN_INSTRUCTIONS);
    }

    public static int highestRating(YamlValue value) {
        return value.integer(2, PERCENT);
    }

    /** A scale starts at 1, but that of 0 to 100. */
    public static int lowestRating(int highest) {
        return highest == PERCENT ? 0 : 1;
    }

    public static double radiusMm(YamlValue value) {
        return value.number(0.1, 1000);
    }

    /** The low end and the high. */
    public static double[] window(YamlValue value) {
        return value.range(end -> end.number(-1e30, 1e30));
    }

    public static Display.ColourMap colourMap(YamlValue value) {
        return Words.choice(value, Display.ColourMap.values());
    }

    /** The block {@code design}. What it leaves out is as in {@code otherwise}. */
    public static Plan plan(YamlValue value, Plan otherwise) {
        YamlBlock design = value.block("groups", "washout_days", "break_after_min", "seed");
        return new Plan(
                design.has("seed") ? design.get("seed").longInteger() : otherwise.seed(),
                design.get("groups").integer(1, Plan.MOST_GROUPS, otherwise.groups()),
                design.get("washout_days").number(0, Plan.MOST_WASHOUT_DAYS, otherwise.washoutDays()),
                design.get("break_after_min").integer(1, Plan.MOST_MIN_TO_A_BREAK, otherwise.breakAfterMin()));
    }

    private static String text(YamlValue value, int most) {
        String text = value.text().strip();
        if (text.isEmpty() || text.length() > most) {
            throw value.error("must have from 1 to " + most + " characters, but has " + text.length() + ".");
        }
        return text;
    }
}
