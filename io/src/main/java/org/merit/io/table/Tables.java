package org.merit.io.table;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.merit.core.InputException;
import org.merit.io.FileFaults;
import org.merit.io.InputFiles;

/** Reads CSV, TSV, xlsx and xls. A file's first bytes decide its format, not its name. */
public final class Tables {
    private static final Pattern WORKBOOK = Pattern.compile("(?i).*\\.xls[xm]?");

    private static final String ZIP = "504b0304";
    private static final String XLS = "d0cf11e0";

    private Tables() {}

    /**
     * The table that has these columns, among any others. They also show which row is the header, which separator is
     * used and which sheet is meant.
     *
     * @param path a file, or a workbook's sheet as in {@code ratings.xlsx/Session 2}
     * @throws InputException that names the file, the row and the cause
     */
    public static InputTable read(Path path, String... required) {
        boolean sheet = isSheet(path);
        Path file = sheet ? Objects.requireNonNull(path.getParent()) : path;
        if (!isWorkbook(file)) {
            return parse(file, text(file), required);
        }
        SheetChoice choice =
                new SheetChoice(file, sheet ? String.valueOf(path.getFileName()) : null, List.of(required));
        readSheets(file, choice);
        return new InputTable(file, naming(file, choice::chosen), List.of(required));
    }

    /** Whether a path names one sheet of a workbook. */
    public static boolean isSheet(Path path) {
        Path parent = path.getParent();
        return parent != null && WORKBOOK.matcher(parent.toString()).matches() && Files.isRegularFile(parent);
    }

    public static boolean isWorkbook(Path file) {
        return List.of(ZIP, XLS).contains(firstBytes(file));
    }

    /** The text of a file that is within the limits for tables. */
    public static String text(Path file) {
        return InputFiles.text(file, (int) Cells.budget());
    }

    /** As {@link #read}, for a file whose text is at hand. */
    public static InputTable parse(Path file, String text, String... required) {
        List<String> names = List.of(required);
        return new InputTable(file, naming(file, () -> TextSheet.parse(text, names)), names);
    }

    /** The rows without a header that follow the line which ends at {@code from}, under the given headings. */
    public static InputTable parseBelow(Path file, String text, int from, String... headings) {
        String rows = text.substring(from);
        String first = rows.lines()
                .filter(line -> line.chars().anyMatch(Character::isLetterOrDigit))
                .findFirst()
                .orElse("");
        String separator = Stream.of("\t", ";", ",", "|", " ")
                .filter(one -> first.split(Pattern.quote(one), -1).length >= headings.length)
                .findFirst()
                .orElse(",");
        // Empty lines in place of the text above keep the rows' numbers.
        String above = "\n".repeat((int) text.substring(0, from).lines().count() - 1);
        return parse(file, above + String.join(separator, headings) + rows, headings);
    }

    private static String firstBytes(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            if (Files.size(file) > Cells.budget()) {
                throw Cells.tooLarge().in(file);
            }
            return HexFormat.of().formatHex(in.readNBytes(4));
        } catch (IOException e) {
            throw FileFaults.reading(file, e);
        }
    }

    static void readSheets(Path file, SheetSink choice) {
        boolean xlsx = firstBytes(file).equals(ZIP);
        naming(file, () -> {
            try {
                if (xlsx) {
                    XlsxSheets.read(file, choice);
                } else {
                    XlsSheets.read(file, choice);
                }
            } catch (InputException e) {
                throw e;
            } catch (IOException | RuntimeException | StackOverflowError e) {
                // The libraries throw every kind of exception at damaged files.
                throw new InputException(
                        "the workbook is cut off or damaged, has a password, or is no Excel workbook."
                                + " Copy it again, or save it as xlsx or CSV.",
                        e);
            }
            return choice;
        });
    }

    private static <T> T naming(Path file, Supplier<T> reading) {
        try {
            return reading.get();
        } catch (InputException e) {
            throw e.in(file);
        } catch (OutOfMemoryError e) {
            // The libraries allocate what a file's headers claim, where no limit of ours can see it.
            throw Cells.tooLarge().in(file);
        }
    }
}
