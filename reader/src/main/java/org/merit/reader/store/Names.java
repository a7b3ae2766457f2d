package org.merit.reader.store;

import java.text.Normalizer;
import java.util.Collection;
import java.util.Locale;
import java.util.regex.Pattern;
import org.merit.core.InputException;

/** The rules for readers' names and studies' ids. */
final class Names {
    static final int LONGEST_NAME = 60;

    private static final int LONGEST_SLUG = 32;
    private static final Pattern UNSEEN = Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}[\\p{Cf}&&[^\\u200C\\u200D]]]");
    private static final Pattern LETTER_OR_DIGIT = Pattern.compile("[\\p{L}\\p{N}]");

    private Names() {}

    /** A reader's name as it is stored. */
    static String reader(String typed) {
        String name = tidy(Normalizer.normalize(typed, Normalizer.Form.NFC));
        if (!LETTER_OR_DIGIT.matcher(name).find()) {
            throw new InputException("A reader's name needs a letter or a digit.");
        }
        if (name.codePointCount(0, name.length()) > LONGEST_NAME) {
            throw new InputException("A reader's name may have at most " + LONGEST_NAME + " characters. Shorten it.");
        }
        if (UNSEEN.matcher(name).find()) {
            throw new InputException("A reader's name may hold no line break or invisible character. Type it anew.");
        }
        return name;
    }

    /** What two names share if they differ only in letter case, spacing or Unicode form. */
    static String key(String name) {
        String folded = Normalizer.normalize(name.replaceAll("\\p{Cf}", ""), Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .toUpperCase(Locale.ROOT)
                .toLowerCase(Locale.ROOT);
        return tidy(Normalizer.normalize(folded, Normalizer.Form.NFKC));
    }

    /** An id of small letters, digits and hyphens that is not yet taken. */
    static String slug(String name, Collection<String> taken) {
        String words = Normalizer.normalize(key(name), Normalizer.Form.NFD)
                .replaceAll("\\p{M}", "")
                .replaceAll("[^a-z0-9]+", " ")
                .strip();
        if (words.length() > LONGEST_SLUG) {
            int space = words.lastIndexOf(' ', LONGEST_SLUG);
            words = words.substring(0, space > 0 ? space : LONGEST_SLUG);
        }
        String stem = words.isEmpty() ? "study" : words.replace(' ', '-');
        String slug = stem;
        // An address that ends in "new" is the page that makes a study.
        for (int number = 2; taken.contains(slug) || slug.equals("new"); number++) {
            slug = stem + "-" + number;
        }
        return slug;
    }

    private static String tidy(String text) {
        return text.replaceAll("\\h+", " ").strip();
    }
}
