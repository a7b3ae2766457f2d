package org.merit.trial.result;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.merit.core.Numbers;
import org.merit.core.result.Chart;
import org.merit.core.result.Claim;
import org.merit.core.result.Forest;
import org.merit.core.result.NamedTable.Shown;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.measure.Site;
import org.merit.measure.TrueOutline;
import org.merit.measure.Uptake;
import org.merit.pet.phantom.ImageNoise;
import org.merit.stats.Estimate;
import org.merit.trial.analysis.TwinRanking;
import org.merit.trial.analysis.TwinRanking.Place;
import org.merit.trial.analysis.TwinReadings;
import org.merit.trial.run.Outcome;
import org.merit.trial.run.PatientOutcome;
import org.merit.trial.study.Study;
import org.merit.trial.study.TwinStudy;
import org.merit.workflow.real.SourceQuality;

/** The protocol that measures one patient best. Nothing in it speaks of any other patient. */
public final class TwinReport {
    private static final int MOST_CHARTED = 15;

    private static final String LIMITS = "This holds for this patient alone, and among the protocols that were tried."
            + " The intervals cover only the noise of new scans. The source image is taken as the truth, so its lesions are"
            + " smoother than the real ones, and are blurred twice; another protocol may be best for the real ones."
            + " Its old noise is in every realisation, and in the true SUVmax. The mask is taken as the true outline, which"
            + " may favour the way it was drawn. No error in calibration, injection or"
            + " position is added, and the patient's uptake does not change. Nothing is shown about patient care.";

    private final TwinStudy twin;
    private final Study study;
    private final Outcome outcome;
    private final TwinTables tables;
    private final TwinRanking ranking;

    private TwinReport(TwinStudy twin, Outcome outcome) {
        this.twin = twin;
        this.study = twin.study();
        this.outcome = outcome;
        this.tables = new TwinTables(twin, outcome);
        this.ranking = tables.ranking();
    }

    public static Result of(TwinStudy twin, Outcome outcome) {
        return new TwinReport(twin, outcome).build();
    }

    private Result build() {
        Result.Builder result = Result.builder("trial", study.name());
        List<String> findings = findings();
        findings.forEach(result::answer);
        result.answer(carried());
        result.answer("This rests on " + study.protocol().realizations()
                + " simulated scans at each dose of one patient with " + lesions()
                + ", and says nothing of other patients. Brackets are 95% intervals over those scans.");
        study.inputs().forEach(result::input);
        study.settings().forEach((key, value) -> {
            if (!key.equals("compare")) {
                result.setting(key.equals("population") ? "digital_twin" : key, value);
            }
        });
        addWarnings(result);
        result.claim(new Claim(
                Claim.Level.TECHNICAL,
                Claims.task(study),
                "One patient alone, with " + lesions() + ", as that patient's PET and CT images show them.",
                Claims.imaging(study, List.of(study.protocol().scanner().name())),
                Claims.extraction(study),
                String.join(" ", findings) + " Brackets are 95% intervals over noise realisations.",
                "The patient's own PET image within the mask. " + carried(),
                LIMITS));
        result.section("The protocols")
                .add(chart())
                .table(
                        "best_protocols",
                        tables.measure().label() + ": the best protocols, with 95% intervals",
                        "Lesions count equally. First is the share of resamples of the scans in which a protocol has the least RMSE. The table protocols has every one.",
                        tables.leadersInWords(),
                        Shown.SUMMARY);
        Table best = tables.bestInWords();
        result.table(
                "best_by_case",
                "The best protocol for each measure, dose and lesion",
                "Each is chosen among the protocols of its own row.",
                best,
                best.rows().size() > 1 ? Shown.REPORT : Shown.DATA);
        result.section("Images");
        new Pictures(study, outcome).all().forEach(result::add);
        addData(result.section("The patient and the scans"));
        return result.section("What one patient can and cannot support")
                .paragraph(LIMITS)
                .build();
    }

    private String lesions() {
        return Words.count(tables.byLesion().size(), "lesion");
    }

    private List<String> findings() {
        Place best = ranking.best();
        TwinReadings chosen = best.readings();
        String unit = (twin.relative() ? "" : " ") + tables.unit(tables.measure());
        String protocol =
                chosen.arm().method() + " at " + Words.dose(chosen.arm().dose()) + " with "
                        + chosen.quantity().segmenter().name();
        String error = "RMSE is " + tables.words(best.rmse(), unit) + ", with a bias of "
                + tables.words(chosen.bias(twin.relative()), unit) + ".";
        if (ranking.places().size() == 1) {
            return List.of("With " + protocol + ", the one protocol tried, this patient's "
                    + tables.measure().label() + " " + error);
        }
        List<Place> open = ranking.places().stream()
                .skip(1)
                .filter(place -> !place.isRuledOut())
                .toList();
        List<String> findings = new ArrayList<>();
        findings.add("Of " + ranking.places().size() + " protocols, " + protocol + " measures this patient's "
                + tables.measure().label()
                + (open.isEmpty()
                        ? " best, and every other is shown to be worse."
                        : " best, but " + Words.count(open.size(), "other") + " cannot be told from it.")
                + " Its " + error);
        if (!open.isEmpty()) {
            findings.add("It comes first in " + TwinTables.chance(best)
                    + " of resamples of the scans, and its closest rival is "
                    + open.get(0).readings().label()
                    + ". The least of many errors tends to be too low: a protocol that is chosen"
                    + " on some scans has an RMSE of "
                    + tables.words(Estimate.alone(ranking.heldOutRmse(), 0, ""), unit)
                    + " on the rest. More realisations may settle it.");
        }
        open.stream()
                .filter(place -> place.readings().arm().dose().amount()
                        < chosen.arm().dose().amount())
                .min(Comparator.comparingDouble(
                        place -> place.readings().arm().dose().amount()))
                .ifPresent(place -> findings.add(
                        "The lowest dose that is not shown to be worse, given the number of comparisons, is "
                                + place.readings().label() + ", whose RMSE is higher by "
                                + tables.words(place.excess(), twin.relative() ? " points" : unit)
                                + ". That does not show it to be as good."));
        if (chosen.quantity().segmenter() instanceof TrueOutline) {
            findings.add("true-outline is the mask itself, which a new scan of the patient would not come with.");
        }
        return findings;
    }

    private String carried() {
        SourceQuality quality = twin.twin().quality();
        ImageNoise noise = quality.noise();
        return (noise == null
                        ? "The source image's noise could not be measured, since no uniform tissue holds enough voxels."
                        : "The source image already carries noise of " + Numbers.rounded(100 * noise.cov(), 2)
                                + "% (SD over mean in " + noise.tissue().text().replace('_', ' ') + ").")
                + switch (quality.basis()) {
                    case UNKNOWN -> " Its blur is unknown; fwhm_mm can state it.";
                    case STATED -> " Its blur is " + Numbers.plain(quality.blurFwhmMm()) + " mm FWHM, as stated.";
                    default ->
                        " Its blur is more than " + Numbers.rounded(quality.blurFwhmMm(), 2) + " mm FWHM ("
                                + quality.basis().text() + ").";
                }
                + " The simulation takes both as true, and adds its own.";
    }

    private void addWarnings(Result.Builder result) {
        study.warnings().forEach(result::warning);
        tables.rankings().forEach((measure, own) -> {
            long failing = own.places().stream()
                    .filter(place -> place.readings().failures() > 0)
                    .count();
            if (failing > 0) {
                result.warning(
                        "In " + Words.count(failing, "protocol") + ", some " + measure.label()
                                + " could not be measured: an outline was empty, or a lesion lay beyond the image. Each counts as 0; see failures in the table protocols.");
            }
        });
        TwinReadings best = ranking.best().readings();
        PatientOutcome patient = outcome.patients().get(0);
        long limited = patient.scans(best.arm().dose()).stream()
                .flatMap(scan -> IntStream.range(0, best.truths().size())
                        .mapToObj(i ->
                                scan.uptake(best.arm().method(), best.quantity().segmenter(), i)))
                .filter(Uptake::reachedLimit)
                .count();
        if (limited > 0) {
            result.warning(limited + " of the best protocol's outlines ran into the surroundings and were stopped "
                    + Numbers.plain(Site.SEARCH_MARGIN_MM) + " mm from the mask, which flatters it.");
        }
    }

    private Chart chart() {
        double scale = twin.relative() ? 100 : 1;
        List<Place> shown = ranking.places().stream().limit(MOST_CHARTED).toList();
        return new Chart(
                "protocols",
                "RMSE of " + tables.measure().label() + " in this patient",
                (shown.size() < ranking.places().size() ? "The best " + shown.size() + " protocols" : "Every protocol")
                        + ", with 95% intervals over realisations. The line is at the least.",
                List.of(new Forest(
                        "",
                        "RMSE, " + tables.unit(tables.measure()),
                        shown.stream()
                                .map(place -> Panels.row(place.readings().label(), place.rmse(), scale))
                                .toList(),
                        scale * ranking.best().rmse().value())));
    }

    private void addData(Result.Builder result) {
        DataTables data = new DataTables(study, outcome);
        Table.Builder regions = Table.withColumns("lesion", "label");
        List<String> labels = twin.twin().labels();
        IntStream.range(0, labels.size()).forEach(i -> regions.row(String.valueOf(i + 1), labels.get(i)));
        result.table(
                        "source_image",
                        "What the source image already carries",
                        "Noise is the SD over the mean in a " + Numbers.plain(ImageNoise.SPHERE_MM)
                                + " mm sphere of uniform tissue, with that tissue's own texture.",
                        tables.source(),
                        Shown.REPORT)
                .table(
                        "lesions",
                        "The lesions in the source image",
                        "These values are the truth. Positions are in patient coordinates (LPS).",
                        data.lesions(),
                        Shown.REPORT)
                .table("lesion_labels", "Each lesion's region of the mask", "", regions.build(), Shown.DATA)
                .table("doses", "Scans", "The range over realisations.", data.doses(), Shown.REPORT)
                .table("protocols", "Protocols", "The best first, for each measure.", tables.protocols(), Shown.DATA)
                .table("figures", "Figures of merit", "Ratios are fractions.", tables.figures(), Shown.DATA)
                .table(
                        "differences",
                        "Paired differences",
                        "Each protocol minus the best.",
                        tables.differences(),
                        Shown.DATA)
                .table("measurements", "Measurements", "One row for each outline.", data.measurements(), Shown.DATA)
                .table("scans", "Scans", "One row each.", data.scans(), Shown.DATA);
    }
}
