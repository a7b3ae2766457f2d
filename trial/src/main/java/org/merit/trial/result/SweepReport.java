package org.merit.trial.result;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.merit.core.result.NamedTable.Shown;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.stats.accuracy.Figure;
import org.merit.trial.analysis.Analysis;
import org.merit.trial.study.DoseLevel;
import org.merit.trial.study.Sweep;

/** What a trial's sweeps show: which point did best for each task, whether that is more than chance, and at what cost. */
final class SweepReport {

    private static final int MOST_NAMED = 3;

    private final Analysis analysis;
    private final List<Sweep> sweeps;
    private final List<SweepFigure> figures;

    SweepReport(Analysis analysis) {
        this.analysis = analysis;
        sweeps = analysis.study().sweeps().stream()
                .filter(sweep -> sweep.size() > 1)
                .toList();
        figures = SweepFigure.leading(analysis);
    }

    /** For the answer: the best points of the largest sweeps, at the reference's dose. */
    List<String> findings(int mostSweeps) {
        List<String> sentences = sweeps.stream()
                .sorted(Comparator.comparingDouble(Sweep::size).reversed())
                .limit(mostSweeps)
                .flatMap(sweep -> sentence(sweep, leadingDose(sweep)).stream())
                .toList();
        return sentences.isEmpty()
                ? sentences
                : Stream.concat(sentences.stream(), Stream.of(optimism())).toList();
    }

    private String optimism() {
        return "A best point that is picked on these patients looks better than it is: confirm it with "
                + Words.freshPatients(analysis.study()) + ".";
    }

    /** Figures by which some points were told from the best come first, each with its doubt. */
    private Optional<String> sentence(Sweep sweep, DoseLevel dose) {
        int count = sweep.points().size();
        List<String> told = new ArrayList<>();
        List<String> untold = new ArrayList<>();
        for (SweepFigure figure : figures) {
            String name = Terms.task(figure.yardstick().task()) + " (" + Terms.figure(figure.yardstick()) + ")";
            SweepBest.of(sweep, figure.yardstick(), dose).ifPresent(best -> {
                if (best.peers().size() == count - 1) {
                    untold.add(name);
                } else {
                    told.add(best.point().label() + " for " + name + doubt(best.peers()));
                }
            });
        }
        String points = "the " + count + " points of " + sweep.method();
        List<String> sentences = new ArrayList<>();
        if (!told.isEmpty()) {
            sentences.add("At " + dose.label() + ", the best of " + points + " was " + String.join("; ", told) + ".");
        }
        if (!untold.isEmpty()) {
            sentences.add((told.isEmpty()
                            ? "At " + dose.label() + ", the trial cannot tell " + points
                            : "The trial cannot tell them")
                    + " apart well enough to name a best for " + String.join(" or ", untold) + ".");
        }
        return sentences.isEmpty() ? Optional.empty() : Optional.of(String.join(" ", sentences));
    }

    private static String doubt(List<Sweep.Point> peers) {
        return peers.isEmpty()
                ? ", clearly"
                : ", but not told apart from "
                        + (peers.size() == 1 ? peers.get(0).label() : peers.size() + " others");
    }

    /** Adds a section for each sweep. */
    void addTo(Result.Builder result) {
        for (int i = 0; i < sweeps.size(); i++) {
            Sweep sweep = sweeps.get(i);
            String name = "sweep_" + (i + 1);
            result.section("Sweep of " + sweep.method() + " over "
                    + Words.list(
                            sweep.settings().stream().map(Sweep.Setting::name).toList()));
            new SweepCharts(analysis, sweep, name).all().forEach(result::add);
            result.table(
                            name + "_best",
                            sweep.method() + ": the best point by each figure",
                            optimism()
                                    + " Points are told apart by their paired difference, after Holm's adjustment over"
                                    + " all pairs of arms. Those that are not may still differ.",
                            best(sweep),
                            Shown.REPORT)
                    .table(
                            name,
                            sweep.method() + ": every point, with 95% intervals",
                            (analysis.study().tasks().quantifies()
                                            ? "RMSE, bias and wCV are those of "
                                                    + analysis.leading().label() + ". "
                                            : "")
                                    + "Differences between points are paired, so they can be surer than these intervals suggest.",
                            points(sweep),
                            Shown.REPORT);
        }
        SweepSample.note(analysis.study()).ifPresent(result::paragraph);
        if (!analysis.study().sweeps().isEmpty()) {
            result.table("sweep_points", "Points of the sweeps", "Join on method.", values(), Shown.DATA);
        }
    }

    private Table best(Sweep sweep) {
        Table.Builder table =
                Table.withColumns("dose", "task", "figure", "best", "Value (95% interval)", "Not told apart from");
        for (DoseLevel dose : doses(sweep)) {
            for (SweepFigure figure : figures) {
                SweepBest.of(sweep, figure.yardstick(), dose)
                        .ifPresent(best -> table.row(
                                dose.label(),
                                Terms.task(figure.yardstick().task()),
                                figure.title(),
                                best.point().label(),
                                figure.text(best.point(), dose),
                                peers(sweep, best.peers())));
            }
        }
        return table.build();
    }

    private static String peers(Sweep sweep, List<Sweep.Point> peers) {
        if (peers.isEmpty()) {
            return "none";
        }
        if (peers.size() == sweep.points().size() - 1) {
            return "any other";
        }
        return peers.size() > MOST_NAMED
                ? peers.size() + " of the other " + (sweep.points().size() - 1)
                : peers.stream().map(Sweep.Point::label).collect(Collectors.joining("; "));
    }

    private Table points(Sweep sweep) {
        List<SweepFigure> shown = new ArrayList<>(figures);
        if (analysis.study().tasks().quantifies()) {
            shown.add(shown.size() - 1, SweepFigure.of(analysis, Figure.RELATIVE_BIAS));
            shown.add(shown.size() - 1, SweepFigure.of(analysis, Figure.WCV));
        }
        Table.Builder table = Table.withColumns(
                Stream.concat(Stream.of("dose", "point"), shown.stream().map(SweepFigure::title))
                        .toArray(String[]::new));
        for (DoseLevel dose : doses(sweep)) {
            for (Sweep.Point point : sweep.points()) {
                table.row(Stream.concat(
                                Stream.of(dose.label(), point.label()),
                                shown.stream().map(figure -> figure.text(point, dose)))
                        .toArray());
            }
        }
        return table.build();
    }

    private Table values() {
        Table.Builder table = Table.withColumns("method", "sweep", "setting", "value");
        for (Sweep sweep : analysis.study().sweeps()) {
            sweep.points()
                    .forEach(point -> point.values()
                            .forEach((setting, value) -> table.row(point.name(), sweep.method(), setting, value)));
        }
        return table.build();
    }

    private List<DoseLevel> doses(Sweep sweep) {
        return analysis.study().doses(sweep.points().get(0).name());
    }

    /** The reference's dose, or the last of a sweep that does not work there. */
    private DoseLevel leadingDose(Sweep sweep) {
        DoseLevel reference = analysis.reference().dose();
        String point = sweep.points().get(0).name();
        List<DoseLevel> doses = doses(sweep).stream()
                .filter(dose -> analysis.study().working(dose).contains(point))
                .toList();
        return doses.isEmpty()
                ? doses(sweep).get(0)
                : doses.contains(reference) ? reference : doses.get(doses.size() - 1);
    }
}
