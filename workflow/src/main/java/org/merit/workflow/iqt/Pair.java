package org.merit.workflow.iqt;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Workers;
import org.merit.core.image.Volume;
import org.merit.io.image.ImageOptions;
import org.merit.io.image.Images;
import org.merit.io.image.LoadedImage;
import org.merit.io.table.InputTable;
import org.merit.workflow.Cohort;
import org.merit.workflow.model.Restorer;

/**
 * A row of the table of pairs.
 *
 * @param place the file and row, for messages
 * @param low holds the patient, and the mask and options of both images
 */
record Pair(
        String place, Cohort.Case low, Path full, @Nullable Double trueCounts) {
    static final int MOST = 20_000;

    /** The images, and the body if the row gives one. */
    record Loaded(Volume low, Volume full, @Nullable Volume mask) {}

    /** Checks every row, and reads no image. */
    static List<Pair> readAll(InputTable table, ImageOptions options) {
        if (table.size() == 0 || table.size() > MOST) {
            throw table.fault("there must be 1 to " + MOST + " pairs, but there are " + table.size() + ".");
        }
        Cohort lows = Cohort.withRepeats(table, options, "patient", "low");
        Cohort fulls = Cohort.withRepeats(table, options, "patient", "full");
        Map<Path, String> owners = new HashMap<>();
        List<Pair> pairs = new ArrayList<>();
        for (int row = 0; row < table.size(); row++) {
            Pair pair = new Pair(
                    table.file() + ", row " + table.line(row),
                    lows.at(row),
                    fulls.at(row).image(),
                    lows.trueCounts(row));
            if (pair.low.image().normalize().equals(pair.full.normalize())) {
                throw table.fault(row, "low and full are the same file. Give each image its own file or folder.");
            }
            String owner = owners.putIfAbsent(pair.full.normalize(), pair.patient());
            if (owner != null && !owner.equals(pair.patient())) {
                throw table.fault(
                        row,
                        "this full-dose image is also that of the patient '" + owner
                                + "'. Give all pairs of one patient the same id, or testing would leak.");
            }
            if (row > 0 && (pair.trueCounts == null) != (pairs.get(0).trueCounts == null)) {
                throw table.fault(row, "the count level is given for some pairs only. Give it for all, or for none.");
            }
            for (Path file : pair.files().toList()) {
                if (isAbsent(file)) {
                    throw table.fault(row, file + " does not exist. Paths start from the table's folder.");
                }
            }
            pairs.add(pair);
        }
        return pairs;
    }

    /** A path that leads into a zip has a file among its parents, and is left to the reader. */
    private static boolean isAbsent(Path file) {
        return !Files.exists(file)
                && Stream.iterate(file, Objects::nonNull, Path::getParent).noneMatch(Files::isRegularFile);
    }

    String patient() {
        return low.id();
    }

    Stream<Path> files() {
        return Stream.of(low.image(), full, low.mask()).filter(Objects::nonNull);
    }

    /** Reads the images, in SUV where their files allow, and names this row in any refusal. */
    <T> T with(Consumer<String> warnings, Function<Loaded, T> work) {
        try {
            LoadedImage image = Images.read(low.image(), low.options(), Workers.ONE);
            Volume target = Images.read(full, low.options(), Workers.ONE).volume();
            Path mask = low.mask();
            return work.apply(new Loaded(
                    image.volume(), target, mask == null ? null : Restorer.body(mask, image, Workers.ONE, warnings)));
        } catch (InputException e) {
            throw e.in(place);
        }
    }
}
