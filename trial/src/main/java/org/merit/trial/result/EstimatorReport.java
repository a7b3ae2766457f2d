package org.merit.trial.result;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.merit.core.result.NamedTable.Shown;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.pet.estimation.SphereSearch.Sphere;
import org.merit.stats.Estimate;
import org.merit.stats.accuracy.Figure;
import org.merit.trial.analysis.Analysis;
import org.merit.trial.analysis.RegionReadings;
import org.merit.trial.analysis.SphereReadings;
import org.merit.trial.analysis.Stratum;
import org.merit.trial.method.Estimator;
import org.merit.trial.method.Recipe;
import org.merit.trial.study.Arm;
import org.merit.trial.study.Quantity;
import org.merit.trial.study.Quantity.Regional;
import org.merit.trial.study.Study;
import org.merit.workflow.accuracy.FigureWords;

/** What only estimators have: the Cramér-Rao bound, and the sizes and places of spheres. */
final class EstimatorReport {
    private static final String BOUND = "bound";
    private static final String SPHERES = "size_and_place";

    private final Analysis analysis;
    private final Study study;
    private final RegionReadings regions;

    /** The arms whose regions are measured at a dose that has a bound. */
    private final List<Arm> bounded;

    private final List<Arm> searching;

    /** A row for the table of all figures. */
    record Row(String task, String measure, String stratum, Arm arm, String figure, Estimate estimate) {}

    EstimatorReport(Analysis analysis) {
        this.analysis = analysis;
        study = analysis.study();
        regions = analysis.regions();
        bounded = study.arms().stream()
                .filter(arm ->
                        !regions.names().isEmpty() && regions.bounding(arm).isPresent())
                .filter(arm -> study.tasks().regions() == null
                        ? study.method(arm).estimatesRegions()
                        : study.method(arm).measuresRegions())
                .toList();
        searching = study.arms().stream()
                .filter(arm ->
                        !analysis.lesions().isEmpty() && !study.method(arm).measuresRegions())
                .toList();
    }

    /** A sentence on the bound and one on the spheres, each at its highest dose. */
    List<String> findings() {
        List<String> sentences = new ArrayList<>();
        highest(bounded.stream().filter(arm -> study.method(arm).estimatesRegions()))
                .ifPresent(arm -> {
                    Regional all = regions.leading();
                    Estimate ratio = regions.sdOverBound(arm, all);
                    sentences.add("At " + arm.dose().label() + ", the Cram\u00e9r-Rao bound on the wCV of "
                            + (study.tasks().regions() == null ? "lesion " : "regional ") + all.measureLabel() + " is "
                            + FigureWords.estimate(Figure.WCV, regions.boundCv(arm, all), "%")
                            + (ratio.isDefined()
                                    ? ", and the SD of " + arm.method() + " is " + plain(ratio) + " times its bound."
                                    : "."));
                });
        highest(searching.stream())
                .map(this::spheres)
                .ifPresent(found -> sentences.add("At "
                        + found.arm().dose().label() + ", " + found.arm().method()
                        + " gives lesions' diameters with a bias of "
                        + FigureWords.estimate(
                                Figure.RELATIVE_BIAS, found.diameter(Figure.RELATIVE_BIAS, Stratum.ALL), "%")
                        + ", and their places with an RMS error in mm of " + plain(found.placeErrorMm(Stratum.ALL))
                        + "."));
        return sentences;
    }

    private Optional<Arm> highest(Stream<Arm> arms) {
        return arms.max(Comparator.comparingDouble(arm -> analysis.outcome().trueCounts(arm.dose())));
    }

    private SphereReadings spheres(Arm arm) {
        return new SphereReadings(analysis.outcome(), arm);
    }

    private static String plain(Estimate estimate) {
        return FigureWords.estimate(Figure.WSD, estimate, "");
    }

    void addTo(Result.Builder result) {
        if (!bounded.isEmpty()) {
            result.section("Beside the Cram\u00e9r-Rao bound")
                    .table(
                            "bounds",
                            "The spread of " + regions.leading().measureLabel()
                                    + " beside its bound, with 95% intervals",
                            "The bound is the least spread that any unbiased estimator can have, with every region's uptake"
                                    + " even and unknown and its outline known. A ratio below 1 is bought with bias or with a prior.",
                            bounds(),
                            Shown.REPORT);
        }
        if (!searching.isEmpty()) {
            result.section("Lesions' size and place")
                    .table(
                            SPHERES,
                            "The spheres of the scanning-linear estimator, with 95% intervals",
                            "A lesion's true diameter is that of a sphere of its volume, and its place is its centre of volume.",
                            sizes(),
                            Shown.REPORT)
                    .table(
                            "spheres",
                            "Spheres",
                            "One row for each lesion in each scan. Positions are in patient coordinates (LPS).",
                            new RegionTables(analysis).spheres(searching),
                            Shown.DATA);
        }
    }

    private Table bounds() {
        Table.Builder table =
                Table.withColumns("region", "arm", "wCV (%)", "Bound on the wCV (%)", "SD over its bound");
        for (Regional regional : listed(regions.regionals(regions.leading().reference()))) {
            for (Arm arm : bounded) {
                table.row(
                        regional.regionLabel(),
                        arm.label(),
                        FigureWords.estimate(Figure.WCV, regions.figure(Figure.WCV, arm, regional), ""),
                        FigureWords.estimate(
                                Figure.WCV,
                                regions.boundCv(regions.bounding(arm).orElseThrow(), regional),
                                ""),
                        plain(regions.sdOverBound(arm, regional)));
            }
        }
        return table.build();
    }

    /** One region alone is all of them. */
    private List<Regional> listed(List<Regional> regionals) {
        return regionals.stream()
                .filter(one -> !one.isAll() || regions.names().size() > 1)
                .toList();
    }

    private List<Stratum> strata() {
        return Stream.concat(Stream.of(Stratum.ALL), analysis.bands().stream()).toList();
    }

    private Table sizes() {
        Table.Builder table = Table.withColumns(
                "True diameter",
                "arm",
                "Bias of diameter (%)",
                "wCV of diameter (%)",
                "RMS error of place (mm)",
                "Bias of SUVmean (%)");
        for (Stratum stratum : strata()) {
            for (Arm arm : searching) {
                SphereReadings found = spheres(arm);
                table.row(
                        stratum.name(),
                        arm.label(),
                        FigureWords.estimate(Figure.RELATIVE_BIAS, found.diameter(Figure.RELATIVE_BIAS, stratum), ""),
                        FigureWords.estimate(Figure.WCV, found.diameter(Figure.WCV, stratum), ""),
                        plain(found.placeErrorMm(stratum)),
                        FigureWords.estimate(Figure.RELATIVE_BIAS, found.suv(Figure.RELATIVE_BIAS, stratum), ""));
            }
        }
        return table.build();
    }

    List<Row> rows() {
        List<Row> rows = new ArrayList<>();
        for (Arm arm : bounded) {
            for (Regional regional : listed(regions.all())) {
                String measure = Quantity.of(regional).measureText();
                Estimate bound = regions.boundCv(regions.bounding(arm).orElseThrow(), regional);
                rows.add(new Row(BOUND, measure, regional.region(), arm, "cramer_rao_wcv", bound));
                rows.add(new Row(
                        BOUND, measure, regional.region(), arm, "sd_over_bound", regions.sdOverBound(arm, regional)));
            }
        }
        for (Arm arm : searching) {
            SphereReadings found = spheres(arm);
            for (Stratum stratum : strata()) {
                for (Figure figure : Words.HEADLINE) {
                    rows.add(new Row(
                            SPHERES,
                            "diameter_mm",
                            stratum.name(),
                            arm,
                            figure.text(),
                            found.diameter(figure, stratum)));
                    rows.add(new Row(
                            SPHERES, "suv_mean", stratum.name(), arm, figure.text(), found.suv(figure, stratum)));
                }
                rows.add(new Row(SPHERES, "place_mm", stratum.name(), arm, "rmse", found.placeErrorMm(stratum)));
            }
        }
        return rows;
    }

    /** Which of the quantities of the task quantify each kind of estimator in the study has. */
    static List<String> scope(Study study) {
        List<String> sentences = new ArrayList<>();
        if (study.estimators().stream().anyMatch(Estimator::isRegional)) {
            sentences.add(
                    "An estimator of regional uptake is given the true outlines, so it has only SUVmean and TLG by true outline.");
        }
        if (!study.estimators().stream().allMatch(Estimator::isRegional)) {
            sentences.add("The scanning-linear estimator finds its own outline, a sphere, whose SUVmean, volume and TLG"
                    + " stand beside those of every segmentation but the true outline.");
        }
        return sentences;
    }

    List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        for (Recipe recipe : study.methods()) {
            List<Sphere> all = analysis.outcome().patients().stream()
                    .flatMap(patient -> searching.stream()
                            .filter(arm -> arm.method().equals(recipe.name()))
                            .flatMap(arm -> patient.regional().readings(arm).stream()))
                    .flatMap(reading -> reading.spheres().stream())
                    .toList();
            String of =
                    " of " + Words.count(all.size(), "search").replace("searchs", "searches") + " by " + recipe.name();
            long limited = all.stream().filter(Sphere::atLimit).count();
            long none = all.stream()
                    .filter(sphere -> Double.isNaN(sphere.diameterMm()))
                    .count();
            if (limited > 0) {
                warnings.add(limited + of + " ended at a limit of the diameter or of the place. They count in the"
                        + " figures, which those limits therefore flatter; see reached_limit in the spheres.");
            }
            if (none > 0) {
                warnings.add(none + of + " found no sphere, or were for a lesion beyond the field, and are left out.");
            }
            unmet(recipe).ifPresent(warnings::add);
        }
        return warnings;
    }

    private Optional<String> unmet(Recipe recipe) {
        return analysis.yardsticks().stream()
                .filter(one -> one.margin().isPresent())
                .flatMap(one -> one.measured().stream())
                .filter(quantity -> !quantity.isGivenBy(recipe))
                .findFirst()
                .map(quantity -> recipe.name() + " gives no " + quantity.label()
                        + ", so it cannot meet that margin. Narrow the tasks to what it gives.");
    }
}
