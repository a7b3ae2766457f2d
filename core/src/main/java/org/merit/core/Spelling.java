package org.merit.core;

import java.util.Collection;
import java.util.Locale;
import java.util.Optional;

/** Finds what a user probably meant to type. */
public final class Spelling {
    private Spelling() {}

    /**
     * The known name nearest to {@code typed}, if it is near enough to be a slip: within one edit for every three
     * letters, or starting with what was typed. Case is ignored, and a swap of neighbours counts as one edit.
     */
    public static Optional<String> nearest(String typed, Collection<String> known) {
        String word = typed.toLowerCase(Locale.ROOT);
        int allowed = Math.max(1, (word.length() + 1) / 3);
        String best = null;
        int least = Integer.MAX_VALUE;
        for (String name : known) {
            String candidate = name.toLowerCase(Locale.ROOT);
            if (word.length() - candidate.length() > allowed) {
                continue;
            }
            int edits = distance(word, candidate);
            if (edits < least && (edits <= allowed || (word.length() >= 3 && candidate.startsWith(word)))) {
                best = name;
                least = edits;
            }
        }
        return Optional.ofNullable(best);
    }

    /** A sentence for a message: "Did you mean 'x'?", or the choices when none is near. */
    public static String suggestion(String typed, Collection<String> known) {
        return nearest(typed, known)
                .map(name -> "Did you mean '" + name + "'?")
                .orElseGet(() -> "Choose from: " + String.join(", ", known) + ".");
    }

    /** The optimal string alignment distance. */
    private static int distance(String a, String b) {
        int[][] edits = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    edits[i][j] = i + j;
                    continue;
                }
                int replace = edits[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                edits[i][j] = Math.min(replace, 1 + Math.min(edits[i - 1][j], edits[i][j - 1]));
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    edits[i][j] = Math.min(edits[i][j], edits[i - 2][j - 2] + 1);
                }
            }
        }
        return edits[a.length()][b.length()];
    }
}
