package org.merit.io.study;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.merit.io.table.Column;
import org.merit.stats.study.Ids;

/** The words for the two sides of a column that says yes or no. */
public final class Flags {
    public static final Flags TRUTH = new Flags(
            "0 for a normal case and 1 for a diseased one, or words such as normal and diseased",
            "normal absent negative neg healthy benign control nondiseased nodisease notdiseased signalabsent"
                    + " lesionabsent diseaseabsent nolesion nosignal noise noncancer nocancer",
            "diseased disease abnormal present positive pos malignant cancer signal lesion signalpresent lesionpresent"
                    + " diseasepresent");
    public static final Flags EVENT = new Flags(
            "1 for the event and 0 for none, or say which code is the event with --event-value",
            "alive living censored noevent eventfree absent negative neg benign nonresponder noresponse"
                    + " norecurrence norelapse noprogression diseasefree",
            "dead died death deceased event present positive pos malignant responder response recurrence recurred"
                    + " relapse relapsed progression progressed");
    static final Flags CORRECT =
            new Flags("1 for a correct choice and 0 for a wrong one", "incorrect wrong", "correct right");
    static final Flags LOCALIZED = new Flags(
            "1 if the lesion was found and 0 if not", "incorrect wrong miss missed", "correct right hit found");

    private static final Pattern NUMBER = Pattern.compile("([01])(?:[.,]0*)?");
    private static final Pattern BETWEEN_WORDS = Pattern.compile("(?<=[a-z])[ _-]+(?=[a-z])");

    private final String mend;
    private final Set<String> no;
    private final Set<String> yes;

    private Flags(String mend, String no, String yes) {
        this.mend = mend;
        this.no = Set.of(("0 false f no n " + no).split(" "));
        this.yes = Set.of(("1 true t yes y " + yes).split(" "));
    }

    /** The rows that say yes. Those that are not {@code needed} may be missing, which is no. */
    BitSet read(Column column, IntPredicate needed) {
        String[] texts = column.texts();
        Map<String, Boolean> known = new HashMap<>();
        BitSet flags = new BitSet(texts.length);
        for (int row = 0; row < texts.length; row++) {
            Boolean flag = known.get(texts[row]);
            if (flag == null) {
                if (column.isMissing(row) && !needed.test(row)) {
                    continue;
                }
                flag = meaning(column, row);
                known.put(texts[row], flag);
            }
            if (flag) {
                flags.set(row);
            }
        }
        return flags;
    }

    /** Whether one row says yes. */
    public boolean meaning(Column column, int row) {
        String text = column.text(row);
        Matcher number = NUMBER.matcher(text);
        String word = number.matches()
                ? number.group(1)
                : BETWEEN_WORDS.matcher(text.toLowerCase(Locale.ROOT)).replaceAll("");
        if (!yes.contains(word) && !no.contains(word)) {
            throw column.fault(
                    row,
                    (text.isEmpty() ? "is empty" : "holds " + Ids.quote(text) + ", a code that could mean either side")
                            + ". Write " + mend + ".");
        }
        return yes.contains(word);
    }
}
