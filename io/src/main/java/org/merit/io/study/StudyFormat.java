package org.merit.io.study;

import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;
import org.merit.core.InputException;
import org.merit.core.Spelling;

/** The formats in which a study can be written. */
public enum StudyFormat {
    TIDY("A tidy table", ".csv"),
    JAFROC("A JAFROC workbook", ".xlsx", ".xls"),
    JAFROC_OLD("A JAFROC workbook of the old layout", ".xlsx", ".xls"),
    IMRMC("An iMRMC file", ".imrmc"),
    OR_DBM("An OR-DBM table", ".txt", ".csv"),
    LRC("An OR-DBM .lrc file", ".lrc");

    private final String title;
    private final String endings;

    StudyFormat(String title, String... endings) {
        this.title = title;
        this.endings = String.join(" or ", endings);
    }

    /** The format that a file's name stands for: .csv is tidy, and a workbook has the new layout. */
    public static StudyFormat of(Path file) {
        return Stream.of(values())
                .filter(format -> format.suits(file))
                .findFirst()
                .orElseThrow(
                        () -> new InputException(
                                file
                                        + ": the name does not show a format. End it in .csv (tidy), .xlsx or .xls (JAFROC), .imrmc, or .txt or .lrc (OR-DBM)."));
    }

    /** The format with a name such as {@code jafroc-old}, in any letter case. */
    public static StudyFormat named(String name) {
        return Stream.of(values())
                .filter(format -> format.toString().equalsIgnoreCase(name.replace('_', '-')))
                .findFirst()
                .orElseThrow(() -> new InputException("There is no study format '" + name + "'. "
                        + Spelling.suggestion(
                                name, Stream.of(values()).map(String::valueOf).toList())));
    }

    /** The name that users type. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    String title() {
        return title;
    }

    String endings() {
        return endings;
    }

    boolean suits(Path file) {
        return Stream.of(endings.split(" or ", -1)).anyMatch(file.toString().toLowerCase(Locale.ROOT)::endsWith);
    }
}
