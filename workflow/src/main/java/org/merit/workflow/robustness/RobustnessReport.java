package org.merit.workflow.robustness;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.merit.core.Numbers;
import org.merit.core.result.NamedTable;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.workflow.comparison.Prose;

/** Puts the verdicts into words, tables and charts. */
final class RobustnessReport {
    private static final int GUIDELINE_SCANS = 4;
    private static final int FEW_PATIENTS = 15;
    private static final int MOST_SENTENCES = 4;
    private static final int MOST_NAMES = 40;

    private final Result.Builder result;
    private final List<Tested> tests;
    private final List<Screen> screens;
    private final List<Protocol> protocols;

    RobustnessReport(Result.Builder result, List<Tested> tests) {
        this.result = result;
        this.tests = tests;
        screens = Screen.of(tests);
        protocols = tests.stream().map(Tested::protocol).distinct().toList();
    }

    void addFindings(RobustnessOptions options) {
        FigureTables figures = new FigureTables(tests, options.reference());
        answer();
        if (protocols.equals(List.of(Protocol.VOLUME)) && tests.get(0).count(Finding.Outcome.EXEMPT) > 0) {
            result.answer("That includes " + tests.get(0).count(Finding.Outcome.EXEMPT)
                    + " of the outline alone, which this protocol cannot test.");
        }
        figures.sentences().stream().limit(MOST_SENTENCES).forEach(result::answer);
        result.answer(
                "Give the table screen, which --out saves as tables/screen.csv, to --keep of harmonize or analyze outcomes.");
        warn();
        result.section("What is kept");
        result.table(
                "protocols",
                "Features by protocol",
                "Unjudged features have no meaningful figure, and are dropped. Borderline ones have an interval that holds the limit.",
                counts(),
                NamedTable.Shown.SUMMARY);
        result.add(Charts.families(screens));
        result.table(
                "kept",
                "The features kept",
                "The table screen, at the end, gives every reason.",
                kept(),
                NamedTable.Shown.REPORT);
        for (Protocol protocol : protocols) {
            List<Tested> own =
                    tests.stream().filter(test -> test.protocol() == protocol).toList();
            result.section(Prose.heading(protocol.title())).paragraph(rule(protocol, options));
            if (protocol == Protocol.VOLUME) {
                result.add(Charts.profiles(own));
            }
            result.add(Charts.ranked(protocol, own));
            Charts.borderline(protocol, own).ifPresent(result::add);
        }
        result.table(
                "figures", "Figures", "As fractions, with 95% intervals.", figures.figures(), NamedTable.Shown.DATA);
        result.table(
                "differences",
                "Differences",
                "First minus second, by a jackknife over scans or patients.",
                figures.differences(),
                NamedTable.Shown.DATA);
    }

    void addScreen() {
        result.section("Keep or drop");
        result.table(
                "screen",
                "Every feature",
                "A dropped feature has the protocols that it fails; a kept one has all.",
                Screen.table(screens),
                NamedTable.Shown.REPORT);
    }

    private void answer() {
        int features = screens.get(0).entries().size();
        result.answer("Of " + Prose.count(features, "feature") + ", keep "
                + Prose.list(screens.stream()
                        .map(screen ->
                                screen.kept().size() + (screen.method().isEmpty() ? "" : " for " + screen.method()))
                        .toList())
                + ", by " + (protocols.size() == 1 ? "the protocol " : "the protocols ")
                + Prose.list(protocols.stream().map(Protocol::title).toList()) + "."
                + (screens.size() == 1
                        ? ""
                        : " Kept for every method: "
                                + IntStream.range(0, features)
                                        .filter(at -> screens.stream()
                                                .allMatch(screen ->
                                                        screen.entries().get(at).keep()))
                                        .count()
                                + "."));
    }

    private void warn() {
        for (Tested test : tests) {
            int units = test.sample().units().size();
            String what = Sample.describe(test.protocol(), test.method());
            if (test.protocol() == Protocol.REPEATABILITY && units < GUIDELINE_SCANS) {
                result.warning("There are " + units + " scans for " + what
                        + ". The guideline asks for four, and fewer leave the CV very uncertain.");
            }
            if (test.protocol() == Protocol.REPEATABILITY
                    && !test.figures().isEmpty()
                    && test.figures().values().stream().allMatch(cv -> cv.value() == 0)) {
                result.warning("All scans for " + what
                        + " give the same values, so nothing was tested. Check that they are different scans.");
            }
            if (test.protocol() == Protocol.VOLUME && units == 1) {
                result.warning(
                        "With one scan of the cylinder, its noise decides the verdicts near the limit. Further scans of a method are averaged.");
            }
            if (!test.protocol().isPhantom() && units < FEW_PATIENTS) {
                result.warning("For " + what + ", each ICC rests on only " + Prose.count(units, "patient")
                        + ", so chance decides many verdicts.");
            }
        }
        for (Screen screen : screens) {
            protocols.stream()
                    .filter(protocol -> screen.tests().stream().noneMatch(test -> test.protocol() == protocol))
                    .forEach(protocol -> result.warning("No row tests " + Sample.describe(protocol, screen.method())
                            + ", so that method's list is screened less than the others."));
        }
    }

    private Table counts() {
        Table.Builder table = Table.withColumns(
                "protocol", "method", "scans", "patients", "passed", "failed", "unjudged", "exempt", "borderline");
        for (Tested test : tests) {
            Integer units = test.sample().units().size();
            boolean phantom = test.protocol().isPhantom();
            table.row(
                    test.protocol().text(),
                    test.method(),
                    phantom ? units : null,
                    phantom ? null : units,
                    test.count(Finding.Outcome.PASSED),
                    test.count(Finding.Outcome.FAILED),
                    test.count(Finding.Outcome.UNJUDGED),
                    test.count(Finding.Outcome.EXEMPT),
                    test.borderline());
        }
        Table counts = table.build();
        if (protocols.stream().allMatch(Protocol::isPhantom)) {
            return counts.without("patients");
        }
        return protocols.stream().anyMatch(Protocol::isPhantom) ? counts : counts.without("scans");
    }

    private Table kept() {
        Table.Builder table = Table.withColumns("method", "family", "features");
        for (Screen screen : screens) {
            screen.kept().stream()
                    .collect(Collectors.groupingBy(Tags::family, LinkedHashMap::new, Collectors.toList()))
                    .forEach((family, names) -> table.row(
                            screen.method(),
                            family,
                            String.join(", ", names.subList(0, Math.min(names.size(), MOST_NAMES)))
                                    + (names.size() > MOST_NAMES
                                            ? " and " + (names.size() - MOST_NAMES) + " more"
                                            : "")));
        }
        return table.build();
    }

    private static String rule(Protocol protocol, RobustnessOptions options) {
        double limit = options.limits().of(protocol);
        String icc = " is " + Numbers.plain(limit) + " or more.";
        return switch (protocol) {
            case VOLUME ->
                "Ten concentric spheres of 0.5 to 1,000 ml lie in uniform water. A line is fitted to each feature against log volume in the five above 30 ml."
                        + " A feature passes if its change per tenfold volume and its scatter about that line are both under "
                        + Rules.percent(limit) + " of its mean.";
            case REPEATABILITY ->
                "Unless a mask or the features were given, the insert is outlined anew in each scan at 2.5 times the background."
                        + " A feature passes if its coefficient of variation (CV) over the scans is under "
                        + Rules.percent(limit) + ".";
            case RETEST -> "A feature passes if its one-way intraclass correlation, ICC(1,1), over repeat scans" + icc;
            case SCANNERS ->
                "A feature passes if its intraclass correlation for absolute agreement, ICC(2,1), over scanners" + icc;
            case PERTURBATION ->
                "Each region has " + options.perturbations()
                        + " copies, each turned by up to 10 degrees, shifted by up to half a voxel, given more noise,"
                        + " and grown or shrunk by up to 15% in volume. A feature passes if its one-way intraclass correlation, ICC(1,1), over them"
                        + icc;
        };
    }
}
