package org.merit.workflow.prediction;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.merit.core.result.Chart;
import org.merit.core.result.HeatMap;
import org.merit.core.result.NamedTable.Shown;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.learn.outcome.CrossValidation;
import org.merit.learn.outcome.CrossValidation.Fold;
import org.merit.learn.outcome.Drop;
import org.merit.learn.outcome.Fitted;
import org.merit.learn.outcome.Linear;
import org.merit.learn.outcome.Pipeline;

/** What the pipelines screened out, selected and tuned. */
final class ModelReport {
    private static final int MOST_CHARTED = 20;

    private ModelReport() {}

    static void add(Result.Builder result, List<Validated> methods) {
        result.section("The models");
        result.table(
                "models",
                "Models fitted to all patients",
                "How many features each method was offered, how many passed the screen, and how many it uses.",
                models(methods),
                Shown.SUMMARY);
        chart(result, methods);
        result.table(
                "selection",
                "Selected features",
                "In how many of the " + CrossValidation.FOLDS + " folds a feature was selected. The rank and the"
                        + " coefficient (log odds or log hazard for one SD) are those in the model fitted to all patients.",
                selection(methods),
                Shown.REPORT);
        result.table(
                "screening",
                "Features screened out",
                "In the fit to all patients, by the first reason that applied. The table 'screened' names them.",
                screening(methods),
                Shown.REPORT);
        result.table("screened", "Each feature that was screened out", "", screened(methods), Shown.DATA);
        result.table(
                "tuning",
                "Tuned values in each fold",
                "Chosen by inner folds of that fold's training patients.",
                tuning(methods),
                Shown.REPORT);
    }

    private static Table models(List<Validated> methods) {
        Table.Builder table = Table.withColumns("method", "model", "offered", "passed", "selected", "setting", "value");
        for (Validated method : methods) {
            Fitted fit = method.whole();
            List<String> offered = method.candidate().offered();
            table.row(
                    method.name(),
                    fit.pipeline().learner().text(),
                    offered.size(),
                    offered.stream()
                            .filter(name -> !fit.drops().containsKey(name))
                            .count(),
                    names(fit).size(),
                    fit.pipeline().learner().setting(),
                    fit.setting());
        }
        return table.build();
    }

    private static Table selection(List<Validated> methods) {
        Table.Builder table = Table.withColumns("method", "feature", "folds", "rank", "coefficient");
        for (Validated method : methods) {
            Pipeline pipeline = method.whole().pipeline();
            for (String feature : selected(List.of(method))) {
                int place = names(method.whole()).indexOf(feature);
                table.row(
                        method.name(),
                        feature,
                        method.timesSelected(feature),
                        place < 0 ? null : place + 1,
                        place >= 0 && pipeline.model() instanceof Linear linear
                                ? linear.coefficients()[place]
                                : Double.NaN);
            }
        }
        return table.build();
    }

    private static void chart(Result.Builder result, List<Validated> methods) {
        List<String> features = selected(methods).stream().limit(MOST_CHARTED).toList();
        List<List<HeatMap.Cell>> cells = features.stream()
                .map(feature -> methods.stream()
                        .map(method -> method.candidate().offered().contains(feature)
                                ? new HeatMap.Cell(
                                        method.timesSelected(feature), String.valueOf(method.timesSelected(feature)))
                                : HeatMap.Cell.EMPTY)
                        .toList())
                .toList();
        result.add(new Chart(
                "selection",
                "How often each feature was selected",
                "The features selected most often. One that few folds chose is unlikely to be chosen in new patients.",
                List.of(new HeatMap(
                        "",
                        new HeatMap.Labels("Feature", features),
                        new HeatMap.Labels(
                                "Method", methods.stream().map(Validated::name).toList()),
                        cells,
                        new HeatMap.Shading("Folds", List.of(0.0, (double) CrossValidation.FOLDS), 0)))));
    }

    /** The features of any fit, those of most folds first. */
    private static List<String> selected(List<Validated> methods) {
        Map<String, Integer> totals = new TreeMap<>();
        for (Validated method : methods) {
            names(method.whole()).forEach(name -> totals.putIfAbsent(name, 0));
            method.folds().forEach(fold -> names(fold.fitted()).forEach(name -> totals.merge(name, 1, Integer::sum)));
        }
        return totals.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .map(Map.Entry::getKey)
                .toList();
    }

    private static Table screening(List<Validated> methods) {
        Table.Builder table = Table.withColumns("method", "reason", "features");
        for (Validated method : methods) {
            for (Drop drop : Drop.values()) {
                long count = method.candidate().offered().stream()
                        .filter(name -> method.whole().drops().get(name) == drop)
                        .count();
                if (count > 0) {
                    table.row(method.name(), drop.text(), count);
                }
            }
        }
        return table.build();
    }

    private static Table screened(List<Validated> methods) {
        Table.Builder table = Table.withColumns("method", "feature", "reason", "folds", "in_all_patients");
        for (Validated method : methods) {
            for (String feature : method.candidate().offered()) {
                for (Drop drop : Drop.values()) {
                    long folds = method.folds().stream()
                            .filter(fold -> fold.fitted().drops().get(feature) == drop)
                            .count();
                    boolean whole = method.whole().drops().get(feature) == drop;
                    if (folds > 0 || whole) {
                        table.row(method.name(), feature, drop.text(), folds, whole);
                    }
                }
            }
        }
        return table.build();
    }

    private static Table tuning(List<Validated> methods) {
        Table.Builder table = Table.withColumns("method", "fold", "held_out", "selected", "setting", "value");
        for (Validated method : methods) {
            for (int i = 0; i < method.folds().size(); i++) {
                Fold fold = method.folds().get(i);
                Fitted fit = fold.fitted();
                table.row(
                        method.name(),
                        i + 1,
                        fold.scores().size(),
                        names(fit).size(),
                        fit.pipeline().learner().setting(),
                        fit.setting());
            }
        }
        return table.build();
    }

    private static List<String> names(Fitted fit) {
        return fit.pipeline().preparation().names();
    }
}
