package org.merit.reader.source;

import java.util.regex.Pattern;
import org.merit.io.study.Flags;
import org.merit.io.table.Column;

/** What a cell of the column truth may say. */
final class TruthWords {
    private static final Pattern REAL = Pattern.compile("(?i)real|genuine|authentic|clinical|measured|acquired");
    private static final Pattern SYNTHETIC =
            Pattern.compile("(?i)synthetic|synthesi[sz]ed|simulated|generated|fake|artificial|virtual");

    private TruthWords() {}

    static boolean meaning(Column column, int row) {
        String text = column.text(row);
        return isReal(text) || (!isSynthetic(text) && Flags.TRUTH.meaning(column, row));
    }

    static boolean isReal(String word) {
        return REAL.matcher(word).matches();
    }

    static boolean isSynthetic(String word) {
        return SYNTHETIC.matcher(word).matches();
    }

    /** Whether a question asks for the synthetic image, and not for the real one. */
    static boolean asksForSynthetic(String question) {
        return SYNTHETIC.matcher(question).find() && !REAL.matcher(question).find();
    }
}
