package org.merit.workflow.observe;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.merit.io.study.ImageRow;
import org.merit.stats.study.Case;
import org.merit.stats.study.Ids;
import org.merit.workflow.Cohort;

/** One case under one method: a row, or in a search a row for each of its lesions, which share image and mask. */
record Sample(List<ImageRow> rows, String patient) {
    /** The order of all work and output, which is not that of the table's rows. */
    static final Comparator<Sample> ORDER =
            Comparator.comparing(Sample::method, Ids.ORDER).thenComparing(Sample::id, Ids.ORDER);

    ImageRow first() {
        return rows.get(0);
    }

    String method() {
        return first().method();
    }

    String id() {
        return first().id();
    }

    boolean present() {
        return first().present();
    }

    /** Its lesions are numbered from 1, and weigh alike. */
    Case asCase() {
        List<Case.Lesion> lesions = IntStream.rangeClosed(1, present() ? rows.size() : 0)
                .mapToObj(number -> new Case.Lesion("" + number, 1.0 / rows.size()))
                .toList();
        return new Case(id(), patient, lesions);
    }

    /** Equal for rows that show the same voxels. */
    static List<?> picture(ImageRow row) {
        return Arrays.asList(
                row.image().path().toAbsolutePath().normalize(), row.image().series(), row.frame());
    }

    Cohort.Failure failure(String reason) {
        return new Cohort.Failure(id(), first().line(), reason);
    }
}
