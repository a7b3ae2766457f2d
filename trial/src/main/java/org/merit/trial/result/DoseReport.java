package org.merit.trial.result;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.merit.core.Numbers;
import org.merit.core.result.NamedTable.Shown;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.pet.scan.Exposure;
import org.merit.pet.scan.Isotope;
import org.merit.trial.analysis.Analysis;
import org.merit.trial.analysis.DoseFinder;
import org.merit.trial.analysis.DoseFinder.Finding;
import org.merit.trial.analysis.Ladder;
import org.merit.trial.analysis.Shortfall;
import org.merit.trial.study.Cohort;
import org.merit.trial.study.DoseLevel;
import org.merit.trial.study.Quantity;
import org.merit.workflow.comparison.Prose;

/** The dose finder's findings as tables. */
final class DoseReport {
    private final Analysis analysis;
    private final DoseFinder finder;

    DoseReport(Analysis analysis, DoseFinder finder) {
        this.analysis = analysis;
        this.finder = finder;
    }

    void addTo(Result.Builder result) {
        if (finder.ladders().isEmpty()) {
            return;
        }
        result.section("Lowest adequate dose")
                .table(
                        "dose_summary",
                        "Each method against " + analysis.reference().label(),
                        "Each method steps down from the reference's dose, and stops at the first that is not non-inferior on every margin. "
                                + dosimetry()
                                + " Times are for one bed position. Numbers of patients give 80% power if the loss and its spread stay as seen here, and are rough.",
                        summary(),
                        Shown.REPORT)
                .table(
                        "lowest_dose",
                        "Lowest adequate dose",
                        "One row for each method and sequence of doses.",
                        data(),
                        Shown.DATA);
    }

    /** Null for another isotope than fluorine-18, unless the study gives its tracer's coefficient. */
    private @Nullable Double effectiveMsv(DoseLevel dose) {
        Double given = analysis.study().compare().msvPerMBq();
        if (given == null && dose.dose().isotope() != Isotope.F18) {
            return null;
        }
        return Objects.requireNonNullElse(given, Exposure.MSV_PER_MBQ)
                        * analysis.outcome().exposure(dose).activityMBq()
                + Objects.requireNonNullElse(analysis.study().compare().ctDoseMsv(), 0.0);
    }

    private String dosimetry() {
        DoseLevel dose = analysis.reference().dose();
        if (effectiveMsv(dose) == null) {
            return "No effective dose is given, since it depends on which tracer of "
                    + dose.dose().isotope().label() + " is used; compare.msv_per_mbq sets it.";
        }
        Double given = analysis.study().compare().msvPerMBq();
        return "Effective dose is "
                + (given == null
                        ? Exposure.MSV_PER_MBQ + " mSv/MBq, for FDG in adults (ICRP 128), "
                        : Numbers.plain(given) + " mSv/MBq, as the study gives, ")
                + (analysis.study().compare().ctDoseMsv() == null ? "without CT." : "plus the CT.");
    }

    /** Such as "5M true counts (62 MBq for 180 s, 1.2 mSv)" or "150 MBq for 120 s (2.9 mSv)". */
    String cost(DoseLevel dose) {
        Exposure exposure = analysis.outcome().exposure(dose);
        List<String> costs = new ArrayList<>();
        if (!dose.settings().containsKey("activity_mbq")) {
            costs.add(Numbers.rounded(exposure.activityMBq(), 3) + " MBq for "
                    + Numbers.rounded(exposure.durationS(), 3) + " s");
        }
        Double msv = effectiveMsv(dose);
        if (msv != null) {
            costs.add(Numbers.rounded(msv, 2) + " mSv"
                    + (analysis.study().compare().ctDoseMsv() == null ? "" : " with CT"));
        }
        return Words.dose(dose)
                + (costs.isEmpty()
                        ? ""
                        : " (" + (dose.isThinned() ? "equivalent to " : "") + String.join(", ", costs) + ")");
    }

    /** What stopped a method, as a sentence. */
    static String limit(Finding finding) {
        Shortfall limit = finding.limit();
        if (limit == null) {
            return "No lower dose was tried.";
        }
        String figure = Terms.both(limit.yardstick());
        return "At " + limit.arm().dose().label()
                + switch (limit.reason()) {
                    case INFERIOR -> " it is inferior in " + figure + ".";
                    case UNDEFINED ->
                        ", " + figure + " cannot be judged, since "
                                + limit.loss().note() + ".";
                    case BEYOND_MARGIN ->
                        ", " + figure
                                + " is inconclusive, but its estimated loss is beyond the margin: if that holds, no number of patients would do.";
                    case TOO_FEW_PATIENTS ->
                        " the trial is too small to tell for " + figure + ": "
                                + patients(Objects.requireNonNull(finding.patientsNeeded()));
                };
    }

    private static String patients(int needed) {
        return needed > Cohort.MAX_PATIENTS
                ? "it would take more than " + Prose.count(Cohort.MAX_PATIENTS, "patient") + "."
                : "about " + Prose.count(needed, "patient") + " would do.";
    }

    private Table summary() {
        Table.Builder table = Table.withColumns("method", "Lowering", "Lowest adequate", "What limits it");
        for (Finding finding : finder.findings()) {
            Ladder ladder = finding.ladder();
            DoseLevel lowest = finding.lowest();
            Exposure top = analysis.outcome().exposure(ladder.doses().get(0));
            String lowering = switch (ladder.lowered()) {
                case TRUE_COUNTS -> "counts";
                case THINNED -> "counts, by thinning";
                case ACTIVITY_MBQ -> "activity, at " + Numbers.plain(top.durationS()) + " s";
                case DURATION_S -> "time, at " + Numbers.plain(top.activityMBq()) + " MBq";
            };
            table.row(finding.method(), lowering, lowest == null ? "none shown" : cost(lowest), limit(finding));
        }
        return finder.ladders().size() > 1 ? table.build() : table.build().without("Lowering");
    }

    private Table data() {
        Table.Builder table = Table.withColumns(
                "method",
                "lowered",
                "from_dose",
                "dose",
                "true_counts",
                "activity_mbq",
                "duration_s",
                "effective_dose_msv",
                "reference_effective_dose_msv",
                "stopped_at",
                "verdict",
                "reason",
                "limiting_task",
                "limiting_figure",
                "limiting_measure",
                "limiting_segmentation",
                "loss",
                "margin",
                "patients_needed");
        for (Finding finding : finder.findings()) {
            Optional<DoseLevel> lowest = Optional.ofNullable(finding.lowest());
            Optional<Exposure> exposure = lowest.map(analysis.outcome()::exposure);
            Optional<Shortfall> limit = Optional.ofNullable(finding.limit());
            Optional<Quantity> quantity = limit.flatMap(one -> one.yardstick().measured());
            table.row(
                    finding.method(),
                    finding.ladder().lowered().key(),
                    finding.ladder().doses().get(0).label(),
                    lowest.map(DoseLevel::label).orElse(null),
                    lowest.map(analysis.outcome()::trueCounts).orElse(null),
                    exposure.map(Exposure::activityMBq).orElse(null),
                    exposure.map(Exposure::durationS).orElse(null),
                    lowest.map(this::effectiveMsv).orElse(null),
                    effectiveMsv(analysis.reference().dose()),
                    limit.map(one -> one.arm().dose().label()).orElse(null),
                    limit.map(one -> one.verdict().text()).orElse(null),
                    limit.map(one -> one.reason().name().toLowerCase(Locale.ROOT))
                            .orElse(null),
                    limit.map(one -> one.yardstick().task()).orElse(null),
                    limit.map(one -> one.yardstick().name()).orElse(null),
                    quantity.map(Quantity::measureText).orElse(null),
                    quantity.map(one -> one.segmenter().name()).orElse(null),
                    limit.map(one -> one.loss().value()).orElse(null),
                    limit.map(Shortfall::margin).orElse(null),
                    finding.patientsNeeded());
        }
        return table.build();
    }
}
