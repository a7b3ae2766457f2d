package org.merit.io.study;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.io.table.Column;
import org.merit.io.table.InputTable;
import org.merit.io.table.Tables;
import org.merit.stats.study.Ids;
import org.merit.stats.study.Paradigm;
import org.merit.stats.study.PositionedStudy;
import org.merit.stats.study.ReaderStudy;
import org.merit.stats.study.StudyBuilder;

/** Tells which kind of tidy table a file is, and reads it. */
final class TidyStudy {
    static final String[] REQUIRED = {CaseColumns.CASE, "rating"};
    static final String LOCALIZED = "localized|localised";
    /** In place of a rating: the case was read, and this was not marked. */
    static final String UNMARKED = "unmarked";

    private static final String COLUMNS =
            "reader method case patient region truth rating lesion x_mm y_mm z_mm " + LOCALIZED;

    private TidyStudy() {}

    static LoadedStudy read(
            InputTable table, @Nullable Path truthPath, StudyOptions options, Consumer<String> warnings) {
        InputTable truth = truthPath == null ? null : Tables.read(truthPath, CaseColumns.CASE, "truth|lesion|x_mm");
        Paradigm paradigm = paradigm(table, truth, options);
        Double radiusMm = options.radiusMm();
        checkTruth(table, truth, paradigm, radiusMm != null);
        StudyBuilder builder = new StudyBuilder(paradigm);
        boolean byRegion = byRegion(table, truth, paradigm);
        warnOfPooling(table, options.estimates(), warnings);
        RatingRows rows = new RatingRows(table, paradigm, byRegion);
        if (paradigm == Paradigm.FROC) {
            TidyMarks.read(builder, rows, Objects.requireNonNull(truth), byRegion, radiusMm != null);
        } else {
            TidyRatings.read(builder, paradigm, rows, truth, radiusMm != null);
        }
        List<Path> files = truth == null
                ? List.of(table.file())
                : Stream.of(table.file(), truth.file()).distinct().toList();
        Optional<PositionedStudy> positions = radiusMm == null ? Optional.empty() : Optional.of(builder.positioned());
        ReaderStudy study =
                radiusMm == null ? builder.build() : positions.orElseThrow().scored(radiusMm);
        Absences.warnOfUnreadCases(builder, study, warnings);
        if (paradigm == Paradigm.FROC && !TidyMarks.statesDesign(Objects.requireNonNull(truth))) {
            Absences.warnIfNotCrossed(study, warnings);
        }
        if (paradigm == Paradigm.FROC) {
            Absences.warnOfNotes(study, warnings);
        }
        return new LoadedStudy(
                options.estimates() ? TidyEstimates.addTo(study, rows, truth, byRegion, warnings) : study,
                positions,
                files);
    }

    private static Paradigm paradigm(InputTable table, @Nullable InputTable truth, StudyOptions options) {
        boolean rated = table.find("truth").isPresent();
        if (table.find(LOCALIZED).isPresent()) {
            return options.paradigm() == Paradigm.ROC ? Paradigm.ROC : Paradigm.LROC;
        }
        if (options.paradigm() != null && options.paradigm() != Paradigm.ROC && !(rated && truth == null)) {
            return options.paradigm();
        }
        boolean marks = table.find("lesion").isPresent() || Positions.in(table);
        if (marks && !rated && (truth == null || truth.find("lesion").isPresent())) {
            return Paradigm.FROC;
        }
        return options.paradigm() == Paradigm.LROC ? Paradigm.LROC : Paradigm.ROC;
    }

    /** A region is a unit of its own only if it tells ratings apart. Otherwise it may be where a reader pointed. */
    private static boolean byRegion(InputTable table, @Nullable InputTable truth, Paradigm paradigm) {
        if (table.find("region").isEmpty()) {
            return false;
        }
        if (truth != null && truth.find("region").isPresent()) {
            return true;
        }
        return paradigm != Paradigm.FROC && new RatingRows(table, paradigm, false).repeats();
    }

    /** A column under a name that is not known may be the readers or the methods. */
    private static void warnOfPooling(InputTable table, boolean estimates, Consumer<String> warnings) {
        List<String> absent = Stream.of("reader", "method")
                .filter(name -> table.find(name).isEmpty())
                .toList();
        if (absent.isEmpty()) {
            return;
        }
        Set<String> used = Stream.of(
                        (COLUMNS + (estimates ? " " + TidyEstimates.TRUE_VALUE + " " + TidyEstimates.ESTIMATE : ""))
                                .split(" "))
                .flatMap(name -> table.find(name).stream())
                .map(Column::heading)
                .collect(Collectors.toSet());
        List<String> others = table.columns().stream()
                .map(Column::heading)
                .filter(heading -> !used.contains(heading))
                .limit(10)
                .map(Ids::quote)
                .toList();
        if (!others.isEmpty()) {
            warnings.accept("all rows count as one " + String.join(" and one ", absent)
                    + ", since no column has that name. If one of " + String.join(", ", others)
                    + " is meant, rename it.");
        }
    }

    private static void checkTruth(InputTable table, @Nullable InputTable truth, Paradigm paradigm, boolean positions) {
        if (positions && (paradigm == Paradigm.ROC || !Positions.in(table))) {
            throw table.fault(
                    "--radius-mm scores FROC or LROC marks that have the columns x_mm and y_mm, and these are no such marks. Leave it out.");
        }
        boolean scored = paradigm == Paradigm.ROC
                || table.find(paradigm == Paradigm.FROC ? "lesion" : LOCALIZED).isPresent();
        if (!positions && !scored && Positions.in(table)) {
            throw table.fault(
                    "the marks are positions. Say with --radius-mm how near to a lesion's centre a mark must be.");
        }
        if (truth == null && (positions || paradigm == Paradigm.FROC)) {
            throw table.fault("these marks need a table of all cases and their lesions. Name it with --truth.");
        }
        if (truth == null && table.find("truth").isEmpty()) {
            throw table.fault(
                    "there is no column 'truth'. Add it, with 0 for normal and 1 for diseased, or name a table of case and truth with --truth.");
        }
        if (truth != null && positions) {
            Positions.requireSameAxes(table, truth);
        }
    }
}
