package org.merit.workflow.robustness;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.io.InputFiles;
import org.merit.io.features.FeatureTable;
import org.merit.io.features.FeatureTables;
import org.merit.io.table.Tables;
import org.merit.measure.radiomics.Radiomics;
import org.merit.measure.radiomics.RadiomicsSettings;

/** {@code merit analyze robustness}: tests each feature by one or more protocols, and lists those to keep. */
public final class AnalyzeRobustness {
    private static final int MOST_METHODS = 30;

    private AnalyzeRobustness() {}

    /** Each table lists images, if it has the column {@code image}, and otherwise holds features. */
    public static Result run(List<Path> tables, RobustnessOptions options, Workers workers, Progress progress) {
        List<Design> designs = tables.stream()
                .map(file -> new Design(Tables.read(file, "case|patient|subject|id|sample"), options.protocols()))
                .toList();
        check(designs, options);
        Result.Builder result = Result.builder("analyze robustness", "Robustness of features");
        Scans scans = new Scans(options, result);
        List<Sample> samples = new ArrayList<>();
        // Feature tables come first, since their faults show at once.
        for (Design design :
                designs.stream().sorted(Comparator.comparing(Design::hasImages)).toList()) {
            result.input(InputFiles.describe(design.table().file()));
            samples.addAll(
                    design.hasImages()
                            ? Sample.of(
                                    design.table(),
                                    Radiomics.tags(options.recipe().settings()),
                                    scans.read(design, workers, progress),
                                    result::warning)
                            : fromFeatures(design, options, result));
        }
        samples.sort(Comparator.comparing(Sample::protocol).thenComparing(Sample::method));
        RobustnessReport report = new RobustnessReport(
                result,
                samples.stream()
                        .map(sample -> Tested.of(sample, samples, options.limits(), workers))
                        .toList());
        report.addFindings(options);
        describe(samples, options, result);
        if (designs.stream().anyMatch(Design::hasImages)) {
            options.recipe().addTo(result);
            result.answer("The list holds only for features computed as these were, with "
                    + options.recipe().settings().binning().describe()
                    + ": give radiomics the same options or settings file.");
            scans.report();
        }
        report.addScreen();
        return result.build();
    }

    private static List<Sample> fromFeatures(Design design, RobustnessOptions options, Result.Builder result) {
        FeatureTable table = FeatureTables.of(design.table(), options.features(), design.roles());
        List<Reading> readings = new ArrayList<>();
        for (int at = 0; at < table.size(); at++) {
            Design.Row row = design.rows().get(at);
            String label = table.labels().isPresent() ? table.labels().get().get(at) : "";
            for (Protocol protocol : row.protocols()) {
                readings.add(new Reading(protocol, row, label, "", "", table.values()[at]));
            }
        }
        return Sample.of(design.table(), table.names(), readings, result::warning);
    }

    private static void check(List<Design> designs, RobustnessOptions options) {
        Map<String, Design> homes = new HashMap<>();
        for (Design design : designs) {
            for (Design.Row row : design.rows()) {
                for (Protocol protocol : row.protocols()) {
                    String what = Sample.describe(protocol, row.method());
                    Design home = homes.computeIfAbsent(what, key -> design);
                    if (!home.equals(design)) {
                        throw design.table()
                                .fault(
                                        home.table().file() + " has rows for " + what
                                                + " too. Join them in one table, or tell them apart by a column method or protocol.");
                    }
                }
            }
        }
        List<String> methods = designs.stream()
                .flatMap(design -> design.rows().stream())
                .map(Design.Row::method)
                .filter(name -> !name.isEmpty())
                .distinct()
                .toList();
        if (methods.size() > MOST_METHODS) {
            throw new InputException("The tables name " + methods.size() + " methods, and at most " + MOST_METHODS
                    + " can be compared. Screen them in parts.");
        }
        options.reference().requireAmong(methods);
        options.reference().requireWithin(1, "a CV, a trend or an ICC");
        if (designs.stream().noneMatch(Design::hasImages)
                && !options.recipe().settings().equals(RadiomicsSettings.DEFAULT)) {
            throw new InputException(
                    "The tables hold finished features, so settings such as --bins cannot change them. Remove those, or list images.");
        }
        if (designs.stream().allMatch(Design::hasImages) && !options.features().isEmpty()) {
            throw new InputException(
                    "--features picks the columns of a feature table. For images, choose with --families.");
        }
    }

    private static void describe(List<Sample> samples, RobustnessOptions options, Result.Builder result) {
        List<Protocol> protocols =
                samples.stream().map(Sample::protocol).distinct().toList();
        result.setting("protocols", protocols.stream().map(Protocol::text).toList());
        for (Protocol protocol : protocols) {
            result.setting(
                    protocol == Protocol.VOLUME
                            ? "max_trend"
                            : protocol == Protocol.REPEATABILITY ? "max_cv" : "min_icc",
                    options.limits().of(protocol));
        }
        if (protocols.contains(Protocol.PERTURBATION)) {
            result.setting("perturbations", options.perturbations())
                    .setting("seed", options.seed().value());
        }
        result.setting("reference", options.reference().reference())
                .setting("margin", options.reference().margin());
    }
}
