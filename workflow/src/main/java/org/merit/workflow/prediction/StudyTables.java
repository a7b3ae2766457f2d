package org.merit.workflow.prediction;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.io.outcome.OutcomeColumns;
import org.merit.io.outcome.PerPatient;

/**
 * The tables of features, and where their outcomes are.
 *
 * @param outcomes a table to join by case; null if the first table of features holds them
 * @param methods the tables, or values of the column method, to use; empty for all
 * @param batch the column of scanners or centres, in either table
 * @param perPatient null to refuse rows that nothing tells apart
 */
public record StudyTables(
        List<Path> features,
        @Nullable Path outcomes,
        OutcomeColumns columns,
        List<String> methods,
        @Nullable String batch,
        @Nullable PerPatient perPatient) {
    public StudyTables {
        if (perPatient == PerPatient.MAX) {
            throw new InputException("A fitted model gives a patient the mean of their rows' scores."
                    + " For another rule than --per-patient mean, keep one row of each patient.");
        }
    }

    List<Path> paths() {
        return Stream.concat(features.stream(), Stream.ofNullable(outcomes)).toList();
    }

    StudyTables withBatch(@Nullable String column) {
        return new StudyTables(features, outcomes, columns, methods, column, perPatient);
    }
}
