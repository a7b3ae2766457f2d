package org.merit.stats.study;

import java.util.Comparator;

/** The one order of readers, methods, cases and lesions, which keeps results from depending on the order of rows. */
public final class Ids {
    /**
     * Natural order: runs of digits compare as whole numbers of any length, so that {@code r2} comes before
     * {@code r10}, and letter case counts last. It is total: {@code 007}, {@code 07} and {@code 7} follow in that order.
     */
    public static final Comparator<String> ORDER = Ids::compare;

    private Ids() {}

    /** An id for a message: quoted, short and on one line. */
    public static String quote(String id) {
        return "'" + (id.length() > 60 ? id.substring(0, 60) + "..." : id).replaceAll("\\p{Cc}", " ") + "'";
    }

    private static int compare(String a, String b) {
        int i = 0;
        int j = 0;
        while (i < a.length() && j < b.length()) {
            int order;
            if (isDigit(a, i) && isDigit(b, j)) {
                int endA = afterRun(a, i, '9');
                int endB = afterRun(b, j, '9');
                order = compareNumbers(a, afterRun(a, i, '0'), endA, b, afterRun(b, j, '0'), endB);
                i = endA;
                j = endB;
            } else {
                order = folded(a.charAt(i++)) - folded(b.charAt(j++));
            }
            if (order != 0) {
                return order;
            }
        }
        int rest = (a.length() - i) - (b.length() - j);
        return rest != 0 ? rest : a.compareTo(b);
    }

    private static int compareNumbers(String a, int fromA, int toA, String b, int fromB, int toB) {
        int order = (toA - fromA) - (toB - fromB);
        for (int at = 0; order == 0 && fromA + at < toA; at++) {
            order = a.charAt(fromA + at) - b.charAt(fromB + at);
        }
        return order;
    }

    /** Only ASCII is folded, as the rest depends on the JDK's version of Unicode. */
    private static int folded(char letter) {
        return letter >= 'A' && letter <= 'Z' ? letter + ('a' - 'A') : letter;
    }

    private static boolean isDigit(String text, int at) {
        return text.charAt(at) >= '0' && text.charAt(at) <= '9';
    }

    private static int afterRun(String text, int from, char highest) {
        int at = from;
        while (at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= highest) {
            at++;
        }
        return at;
    }
}
