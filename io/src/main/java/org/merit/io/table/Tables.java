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
import org.merit.core.InputException;
import org.merit.io.FileFaults;
import org.merit.io.InputFiles;

/** Reads CSV, TSV, xlsx and xls. A file's first bytes decide its format, not its name. */
public final class Tables {
    private static final Pattern WORKBOOK = Pattern.compile("(?i).*\\.xls[xm]?");

    private Tables() {}

    /**
     * The table that has these columns, among any others. They also show which row is the header, which separator is
     * used and which sheet is meant.
     *
     * @param path a file, or a workbook's sheet as in {@code ratings.xlsx/Session 2}
     * @throws InputException that names the file, the row and the cause
     */
    public static InputTable read(Path path, String... required) {
        Path parent = path.getParent();
        boolean sheet = parent != null && WORKBOOK.matcher(parent.toString()).matches() && Files.isRegularFile(parent);
        Path file = sheet ? Objects.requireNonNull(parent) : path;
        List<String> names = List.of(required);
        String start = firstBytes(file);
        boolean xlsx = start.startsWith("504b0304");
        if (xlsx || start.startsWith("d0cf11e0")) {
            SheetChoice choice = new SheetChoice(file, sheet ? String.valueOf(path.getFileName()) : null, names);
            return new InputTable(file, workbook(file, xlsx, choice), names);
        }
        String text = InputFiles.text(file, (int) Cells.budget());
        return new InputTable(file, naming(file, () -> TextSheet.parse(text, names)), names);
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

    private static Cells workbook(Path file, boolean xlsx, SheetChoice choice) {
        return naming(file, () -> {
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
            return choice.chosen();
        });
    }

    private static Cells naming(Path file, Supplier<Cells> reading) {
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
