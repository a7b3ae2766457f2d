package org.merit.workflow.iqt;

import java.nio.file.Path;
import java.util.List;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.Numbers;
import org.merit.core.image.Unit;
import org.merit.core.result.Chart;
import org.merit.core.result.NamedTable.Shown;
import org.merit.core.result.Picture;
import org.merit.core.result.Plot;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.learn.iqt.Sampling;
import org.merit.stats.Estimate;

/** What {@code train iqt} says. */
record TrainingReport(List<Trained> levels, Path target) {
    private static final double LARGE_BIAS = 0.1;

    void addTo(Result.Builder result) {
        Sampling sampling = levels.get(0).level().model().sampling();
        result.answer("Wrote " + target + ": " + (levels.size() == 1 ? "a model" : levels.size() + " models")
                + " for voxels of " + sampling.size()
                + (sampling.unit() == Unit.UNKNOWN ? "." : ", in " + unit(sampling) + "."));
        List<Trained> tested =
                levels.stream().filter(level -> !level.tests().isEmpty()).toList();
        tested.forEach(level -> judge(level, result));
        if (tested.size() < levels.size()) {
            result.warning((tested.isEmpty() ? "No patient was held out" : "Some levels have no test patient")
                    + ", so the error there is unknown. Add patients, or raise --test-patients.");
        }
        if (sampling.unit().suvKind() == null) {
            result.warning("The images are not known to be in SUV, so the model may not carry over to another injected"
                    + " activity or weight. Give --suv, or --units suv if they already are.");
        }
        if (!tested.isEmpty()) {
            result.answer("Neither figure shows whether lesions can be detected: judge that in a trial.");
            addTests(tested, result);
        }
        Table.Builder models = Table.withColumns("level", "patients", "pairs", "leaves");
        levels.forEach(level -> models.row(
                name(level),
                level.patients(),
                level.pairs(),
                level.level().model().leaves()));
        result.section("The saved models")
                .table(
                        "models",
                        "Models",
                        "Each was fitted to all its pairs, the test patients' too.",
                        models.build(),
                        Shown.REPORT);
    }

    private static void judge(Trained level, Result.Builder result) {
        double bias = level.mean(test -> test.hotBias().get(Tested.MODEL)).value();
        Estimate error = level.mean(test -> test.nmse().get(Tested.MODEL));
        double before = level.mean(test -> test.nmse().get(0)).value();
        long patients = level.tests().stream()
                .map(test -> test.pair().patient())
                .distinct()
                .count();
        String where = (level.level().trueCounts() == null ? "On " : "At " + name(level) + ", on ")
                + patients
                + (patients == 1 ? " held-out patient" : " held-out patients");
        String hot = "hot voxels read " + Numbers.decimals(100 * Math.abs(bias), 1) + (bias < 0 ? "% low" : "% high");
        result.answer(where + ", NMSE goes from " + Numbers.rounded(before, 2) + " to "
                + Numbers.rounded(error.value(), 2) + ", and "
                + (Double.isNaN(bias) ? "there are no hot voxels to judge SUV by" : hot) + ".");
        if (Math.abs(bias) > LARGE_BIAS) {
            result.warning(where + ", " + hot + ". Measure lesions in the unprocessed images.");
        }
        if (error.value() >= before) {
            result.warning(where + ", the model does not lower the error. Check that each pair is aligned.");
        }
    }

    private static void addTests(List<Trained> tested, Result.Builder result) {
        Table.Builder means = Table.withColumns("level", "method", "nmse", "hot_bias_percent");
        Table.Builder figures =
                Table.withColumns("true_counts", "method", "figure", "estimate", "lower", "upper", "patients");
        Table.Builder pairs =
                Table.withColumns("true_counts", "patient", "low", "method", "nmse", "hot_bias", "hot_voxels");
        for (Trained level : tested) {
            Double counts = level.level().trueCounts();
            for (String method : Tested.METHODS) {
                int n = Tested.METHODS.indexOf(method);
                Estimate error = level.mean(test -> test.nmse().get(n));
                Estimate bias = level.mean(test -> test.hotBias().get(n));
                means.row(name(level), method, error.value(), 100 * bias.value());
                addFigure(figures, counts, method, "nmse", error);
                addFigure(figures, counts, method, "hot_bias", bias);
                level.tests()
                        .forEach(test -> pairs.row(
                                counts,
                                test.pair().patient(),
                                test.pair().low().image().toString(),
                                method,
                                test.nmse().get(n),
                                test.hotBias().get(n),
                                test.hotVoxels()));
            }
        }
        result.section("On held-out patients")
                .table(
                        "held_out",
                        "Error and bias against the full dose",
                        "Means over the test pairs, in the body less its end slices. A hot voxel is above twice its"
                                + " surroundings and twice the body's median at full dose. A low dose thinned from the"
                                + " full one shares its noise, which flatters the error.",
                        means.build(),
                        Shown.SUMMARY)
                .add(new Chart(
                        "levels",
                        "By count level",
                        "Bars are 95% intervals over patients.",
                        List.of(
                                plot(
                                        tested,
                                        Plot.Axis.fromZero("NMSE"),
                                        (test, n) -> test.nmse().get(n),
                                        null),
                                plot(
                                        tested,
                                        Plot.Axis.linear("Bias of hot voxels (%)"),
                                        (test, n) -> 100 * test.hotBias().get(n),
                                        Plot.Reference.level(0)))))
                .add(picture(tested))
                .table("figures", "Figures", "With 95% intervals. Ratios are fractions.", figures.build(), Shown.DATA)
                .table("test_pairs", "Test pairs", "Each pair under each method.", pairs.build(), Shown.DATA);
    }

    private static void addFigure(
            Table.Builder table, @Nullable Double counts, String method, String figure, Estimate value) {
        table.row(counts, method, figure, value.value(), value.lower(), value.upper(), value.patients());
    }

    private static Plot plot(
            List<Trained> tested,
            Plot.Axis y,
            ToDoubleBiFunction<Tested, Integer> figure,
            Plot.@Nullable Reference line) {
        List<Plot.Series> series = IntStream.range(0, Tested.METHODS.size())
                .mapToObj(n -> new Plot.Series(
                        Tested.METHODS.get(n),
                        Plot.Style.JOINED,
                        IntStream.range(0, tested.size())
                                .mapToObj(at -> point(at, tested.get(at).mean(test -> figure.applyAsDouble(test, n))))
                                .toList()))
                .toList();
        return new Plot(
                "",
                Plot.Axis.categories(
                        "True counts", tested.stream().map(TrainingReport::name).toList()),
                y,
                series,
                line);
    }

    private static Plot.Point point(int level, Estimate estimate) {
        return new Plot.Point(level, estimate.value(), estimate.lower(), estimate.upper());
    }

    private static Picture picture(List<Trained> tested) {
        return new Picture(
                "example",
                "A held-out pair at each level",
                "Maximum intensity projections from the front, without the end slices.",
                Stream.concat(Tested.METHODS.stream(), Stream.of("full dose")).toList(),
                tested.stream()
                        .map(level -> new Picture.Row(
                                name(level), level.tests().get(0).views()))
                        .toList(),
                0,
                tested.get(0).tests().get(0).window(),
                unit(tested.get(0).level().model().sampling()));
    }

    private static String unit(Sampling sampling) {
        return sampling.unit() == Unit.SUV ? "SUV" : sampling.unit().text();
    }

    private static String name(Trained level) {
        return level.level().trueCounts() == null ? "not stated" : level.level().name();
    }
}
