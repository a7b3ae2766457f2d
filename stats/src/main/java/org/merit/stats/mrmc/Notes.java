package org.merit.stats.mrmc;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.merit.stats.mrmc.MrmcResult.Difference;
import org.merit.stats.mrmc.MrmcResult.MethodFigure;
import org.merit.stats.mrmc.MrmcResult.ReaderFigure;
import org.merit.stats.study.Cases;

/** What a user must know to read an analysis rightly, in sentences. */
final class Notes {
    private Notes() {}

    static List<String> of(
            Panel panel,
            Plan plan,
            List<MethodFigure> figures,
            List<Difference> differences,
            List<ReaderFigure> readers) {
        List<String> notes = new ArrayList<>(panel.notes);
        List<String> lone = panel.methods.stream()
                .filter(m -> m.size() == 1)
                .map(Group::label)
                .toList();
        if (lone.size() == panel.methods.size()) {
            notes.add(
                    plan.design() == Design.READERS_IN_METHODS
                            ? "Each method had one reader of its own, so a difference between methods may be one between their readers."
                            : "With one reader the results extend to other cases, and not to other readers.");
        } else if (!lone.isEmpty()) {
            notes.add(
                    "Only one reader used " + String.join(", ", lone)
                            + ": that reader is taken as fixed, like an algorithm, and the results there do not extend to others.");
        }
        Cases cases = panel.study.cases();
        if (cases.clustered()) {
            notes.add("The " + cases.size() + " cases come from " + cases.patientCount()
                    + " patients, and the patient is the sampling unit.");
        }
        if (plan.design() != Design.FULLY_CROSSED && plan.estimator() == Estimator.OR && panel.methods.size() > 2) {
            notes.add("One error term is pooled over pairs of methods that may share their cases to different degrees;"
                    + " --estimator or-pairwise gives each pair its own.");
        }
        if (plan.design() != Design.FULLY_CROSSED && plan.estimator().isUStatistic()) {
            notes.add("A method's AUC weights each reader by their number of pairs of a normal and a diseased case.");
        }
        List<String> fragile = readers.stream()
                .filter(r -> !Double.isNaN(r.interval().estimate())
                        && Double.isNaN(r.interval().se()))
                .map(r -> r.reader() + " under " + r.method())
                .toList();
        if (!fragile.isEmpty()) {
            notes.add("The cases read give no standard error for reader " + some(fragile) + ".");
        }
        Map<String, List<String>> lacking = new LinkedHashMap<>();
        figures.forEach(f -> lacking.computeIfAbsent(f.interval().note(), why -> new ArrayList<>())
                .add(f.method()));
        differences.forEach(d -> lacking.computeIfAbsent(d.interval().note(), why -> new ArrayList<>())
                .add(d.first() + " versus " + d.second()));
        lacking.remove("");
        lacking.forEach((why, names) -> notes.add("No interval or test for " + some(names) + ": " + why + "."));
        return List.copyOf(notes);
    }

    private static String some(List<String> names) {
        return names.size() <= 6
                ? String.join(", ", names)
                : String.join(", ", names.subList(0, 5)) + " and " + (names.size() - 5) + " more";
    }
}
