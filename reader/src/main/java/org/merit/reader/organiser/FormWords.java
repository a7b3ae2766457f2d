package org.merit.reader.organiser;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.merit.reader.page.Field;
import org.merit.reader.page.StudyFields;

/** Rewords advice that names an option of the command line or a key of the study file, for those who have only a form. */
final class FormWords {
    private static final String UNFINISHED = "“Include readers who are part-way”";
    private static final List<Map.Entry<String, String>> OPTIONS = List.of(
            Map.entry("'merit study analyze (\\S+ )?--unfinished'", "the option " + UNFINISHED),
            Map.entry("use (--figure \\S+) with --threshold", "run 'merit study analyze' with $1 and --threshold"),
            Map.entry("--reference( METHOD)?", "a “Reference method”"),
            Map.entry("--margin D, with D chosen", "a “Margin”, chosen"),
            Map.entry("--margin D", "a “Margin” D"),
            Map.entry("--margin\\b(?!-)", "“Margin”"),
            Map.entry("\\(--replace on the command line\\)", "by ticking “Replace answers”"));
    private static final Pattern KEY = Pattern.compile("'([a-z_]+):(?: ([\\w-]+))?'(?: under view)?");

    private FormWords() {}

    /** For the analysis and the restore. */
    static String options(String text) {
        String worded = text;
        for (Map.Entry<String, String> option : OPTIONS) {
            worded = worded.replaceAll(option.getKey(), option.getValue());
        }
        return worded;
    }

    /** For the import. A key that the form lacks, such as a trial's, stays. */
    static String keys(String text) {
        return KEY.matcher(text)
                .replaceAll(key -> Matcher.quoteReplacement(StudyFields.ALL.stream()
                        .filter(field -> ("." + field.name()).endsWith("." + key.group(1)))
                        .map(field -> setting(field, key))
                        .findFirst()
                        .orElse(key.group())));
    }

    private static String setting(Field field, MatchResult key) {
        String value = key.group(2);
        if (value == null) {
            return "“" + field.label() + "”";
        }
        String shown = field.options().getOrDefault(value.toLowerCase(Locale.ROOT), value);
        return "“" + field.label() + ": " + shown.replaceFirst(":.*", "") + "”";
    }
}
