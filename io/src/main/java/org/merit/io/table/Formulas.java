package org.merit.io.table;

import java.util.regex.Pattern;

/**
 * Keeps text from being run by a spreadsheet, with an apostrophe that reading takes off again. One that splits at
 * semicolons or tabs starts a cell after each of those too.
 */
final class Formulas {
    private static final String START = "(?:^(?=['\\s]*+[=+\\-@]|'*+[\\t\\r])|(?<=[;\\t\\r\\n])(?=['\" ]*+[=+\\-@]))";
    private static final Pattern BARE = Pattern.compile(START);
    private static final Pattern GUARDED = Pattern.compile(START + "'");
    private static final Pattern NEGATIVE_NUMBER = Pattern.compile("-\\d++(?:\\.\\d++)?");

    private Formulas() {}

    static String guarded(String text) {
        return NEGATIVE_NUMBER.matcher(text).matches()
                ? text
                : BARE.matcher(text).replaceAll("'");
    }

    /** Also unwraps ="007", with which other programs keep an id text. */
    static String unguarded(String field) {
        if (field.length() > 2 && field.startsWith("=\"") && field.indexOf('"', 2) == field.length() - 1) {
            return field.substring(2, field.length() - 1);
        }
        return field.indexOf('\'') < 0 ? field : GUARDED.matcher(field).replaceAll("");
    }
}
