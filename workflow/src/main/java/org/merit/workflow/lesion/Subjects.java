package org.merit.workflow.lesion;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.io.image.ImageOptions;
import org.merit.io.mask.MaskOptions;
import org.merit.workflow.Cohort;

/**
 * The images that a command works on: one, or a table of cases.
 *
 * @param background the mask of a background region for one image; without it a shell around each lesion serves
 * @param pictures whether the result is to hold pictures of the outlines
 */
public record Subjects(
        @Nullable Path image,
        @Nullable Path mask,
        @Nullable Path background,
        @Nullable Path cases,
        ImageOptions imageOptions,
        MaskOptions maskOptions,
        boolean pictures) {
    /** A report shows at most this many outlines. */
    static final int MOST_PICTURES = 60;

    public Subjects {
        if ((image == null) == (cases == null)) {
            throw new InputException("Give either one IMAGE, or a table of them with --cases.");
        }
        if (cases != null && (mask != null || background != null)) {
            throw new InputException("With --cases, name the masks in the table's columns mask and background.");
        }
    }

    /** The cases, ready to be checked and run. */
    Batch open(boolean needsMask) {
        if (cases != null) {
            Cohort cohort = Cohort.read(cases, imageOptions, needsMask);
            return new Batch(this, cohort, cohort.cases());
        }
        if (needsMask && mask == null) {
            throw new InputException("Name the regions with --mask: a label image, an RTSTRUCT or a SEG.");
        }
        Path file = Objects.requireNonNull(image);
        String id = String.valueOf(file.toAbsolutePath().normalize().getFileName())
                .replaceFirst("(?i)(?<=.)\\.[a-z]{2,4}(\\.gz)?$", "");
        return new Batch(this, null, List.of(new Cohort.Case(id, file, mask, imageOptions, Map.of())));
    }

    /** The mask of a case's background region, if it has one. */
    Optional<Path> backgroundOf(Cohort.Case subject) {
        return cases == null
                ? Optional.ofNullable(background)
                : cell(subject, "background").map(name -> cases.resolveSibling(name.replace('\\', '/')));
    }

    /** A filled cell of a case's row, under a heading in any letter case. */
    static Optional<String> cell(Cohort.Case subject, String column) {
        return subject.passed().entrySet().stream()
                .filter(cell -> cell.getKey().strip().replace(' ', '_').equalsIgnoreCase(column))
                .map(Map.Entry::getValue)
                .filter(text -> !text.isBlank())
                .findFirst();
    }
}
