package org.merit.report.text;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Makes users' text harmless to terminals and to XML. */
public final class PlainText {
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Cs}\\uFFFE\\uFFFF&&[^\\n\\t]]");

    private static final Pattern BREAK = Pattern.compile("(?<! [=<>])\\s+(?![=<>] )");

    private PlainText() {}

    /** The text with each control character, other than a line break or tab, as the replacement character. */
    public static String printable(String text) {
        return CONTROL.matcher(text.replace("\r\n", "\n")).replaceAll("\uFFFD");
    }

    /** Lines broken at spaces, but not within "p = 0.01". A word longer than the width keeps a line to itself. */
    public static List<String> wrap(String text, int width) {
        List<String> lines = new ArrayList<>();
        StringBuilder line = new StringBuilder();
        for (String word : BREAK.split(text.strip(), -1)) {
            if (!line.isEmpty() && line.length() + 1 + word.length() > width) {
                lines.add(line.toString());
                line.setLength(0);
            }
            line.append(line.isEmpty() ? "" : " ").append(word);
        }
        lines.add(line.toString());
        return lines;
    }
}
