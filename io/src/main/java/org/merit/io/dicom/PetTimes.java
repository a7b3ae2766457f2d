package org.merit.io.dicom;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.measure.suv.Decay;
import org.merit.measure.suv.Injection;
import org.merit.measure.suv.ScanStart;

/** Finds how much of the dose was left at the moment that each slice's values refer to. */
final class PetTimes {
    private static final Tag DECAY_CORRECTED = new Tag(0x0018_9758, "CS", "DecayCorrected");
    private static final Tag CORRECTED_TO = new Tag(0x0018_9701, "DT", "DecayCorrectionDateTime");
    private static final Tag FRAME_MIDDLE = new Tag(0x0018_9151, "DT", "FrameReferenceDateTime");
    private static final Tag GE_SCAN_TIME = new Tag(0x0009_100D, "DT", "GE scan time");
    private static final Tag SIEMENS_SCAN_TIME = new Tag(0x0071_1022, "DT", "Siemens decay correction time");
    private static final Tag INJECTED_ON = Tag.RADIOPHARMACEUTICAL_START_DATE_TIME;
    private static final Tag INJECTED_AT = Tag.RADIOPHARMACEUTICAL_START_TIME;
    private static final String MEND = "Give the injection's date and time with --injected-at.";
    private static final double MINUTE_S = 60;
    private static final double HOUR_S = 3600;

    private final List<Slice> slices;
    private final SuvHeader header;
    private final @Nullable String injectedAt;

    PetTimes(List<Slice> slices, SuvHeader header, @Nullable String injectedAt) {
        this.slices = slices;
        this.header = header;
        this.injectedAt = injectedAt;
    }

    /** Whether FrameReferenceTime marks the start of a frame, as GE has it, and not its middle. */
    static boolean countsFrameStarts(Slice slice) {
        String maker = slice.text(Tag.MANUFACTURER).toUpperCase(Locale.ROOT);
        return maker.startsWith("GE") || maker.contains("GEMS");
    }

    /** The share of the injected dose that is left, for each slice. */
    double[] doseLeft() {
        String correction = correction();
        double[] left = new double[slices.size()];
        if (correction.equals("ADMIN")) {
            header.note("suv_rule", "injection-time");
            if (injectedAt != null) {
                header.warn("--injected-at has no effect, since the values are already corrected to the injection.");
            }
            Arrays.fill(left, 1);
            return left;
        }
        Decay decay = header.decay();
        double[] referenceS = referenceTimes(correction, decay);
        double earliestS = referenceS[0];
        for (double timeS : referenceS) {
            earliestS = Math.min(earliestS, timeS);
        }
        Injection injection = injection(earliestS, decay);
        header.note("reference_time", Times.format(earliestS));
        header.note("injection_time", Times.format(injection.timeS()));
        header.note("uptake_min", (earliestS - injection.timeS()) / MINUTE_S);
        warnOfUnusualUptake(earliestS - injection.timeS(), decay);
        for (int i = 0; i < left.length; i++) {
            if (!injection.fits(referenceS[i], decay)) {
                throw new InputException(
                        slices.get(i) + ": " + Tag.ACQUISITION_TIME + " gives " + injection.uptake(referenceS[i])
                                + ", which is over 10 half-lives. Check the dates and times.");
            }
            left[i] = decay.left(referenceS[i] - injection.timeS());
        }
        return left;
    }

    /** The injection's time, for a scan that began at {@code scanS}. */
    double injectionS(double scanS) {
        return injection(scanS, header.decay()).timeS();
    }

    /** The moment that each slice's values are corrected to, or NaN if they are not corrected. */
    double[] correctedToS(double injectionS) {
        String correction = correction();
        if (correction.equals("START") || correction.equals("STATED")) {
            return referenceTimes(correction, header.decay());
        }
        double[] times = new double[slices.size()];
        Arrays.fill(times, correction.equals("ADMIN") ? injectionS : Double.NaN);
        return times;
    }

    /** An unknown injection time is often filled with midnight, or with the scan's own time. */
    private void warnOfUnusualUptake(double uptakeS, Decay decay) {
        if (injectedAt != null) {
            return;
        }
        String type = header.first().text(Tag.SERIES_TYPE).toUpperCase(Locale.ROOT);
        if (uptakeS > 4 * decay.halfLifeS()) {
            header.warn("the uptake time is " + Numbers.rounded(uptakeS / MINUTE_S, 3)
                    + " min, which is over 4 half-lives. Check it, and correct it with --injected-at.");
        } else if (Math.abs(uptakeS) <= 1 && (type.startsWith("STATIC") || type.startsWith("WHOLE"))) {
            header.warn(
                    "the injection has the time of the scan, which is not dynamic. Check it, and correct it with --injected-at.");
        }
    }

    /** ADMIN, START or NONE; or STATED where an enhanced object gives the moment itself. */
    private String correction() {
        String correction = header.text(Tag.DECAY_CORRECTION);
        String corrected = header.text(DECAY_CORRECTED);
        if (corrected.equals("NO")) {
            return "NONE";
        }
        if (header.first().has(CORRECTED_TO) && (corrected.equals("YES") || correction.equals("START"))) {
            return correction.equals("ADMIN") ? correction : "STATED";
        }
        if (!List.of("ADMIN", "START", "NONE").contains(correction)) {
            throw header.fault(
                    corrected.isEmpty() ? Tag.DECAY_CORRECTION : CORRECTED_TO,
                    "is missing or not valid, so the time that the values refer to is unknown. Export the series again.");
        }
        String corrections = header.first().text(Tag.CORRECTED_IMAGE);
        if (!corrections.isEmpty() && corrections.contains("DECY") == correction.equals("NONE")) {
            header.warn(Tag.DECAY_CORRECTION + " is " + correction + " and was followed, but " + Tag.CORRECTED_IMAGE
                    + " disagrees.");
        }
        return correction;
    }

    private double[] referenceTimes(String correction, Decay decay) {
        double[] times = new double[slices.size()];
        if (correction.equals("START")) {
            Arrays.fill(times, scanStartS(decay));
            return times;
        }
        boolean stated = correction.equals("STATED");
        header.note("suv_rule", stated ? "decay-correction-time" : "mid-frame-time");
        for (int i = 0; i < times.length; i++) {
            Slice slice = slices.get(i);
            double middleS = stated || !(slice.durationS() > 0)
                    ? Double.NaN
                    : slice.acquiredS() + decay.meanTimeS(slice.durationS());
            times[i] = Double.isNaN(middleS) ? slice.dateTimeS(stated ? CORRECTED_TO : FRAME_MIDDLE) : middleS;
            if (!(Math.abs(times[i]) < 1e12)) {
                throw new InputException(slice + ": "
                        + (stated ? CORRECTED_TO : Tag.ACQUISITION_TIME + " or " + Tag.ACTUAL_FRAME_DURATION)
                        + " is missing, so the time that the values refer to is unknown. Export the series again.");
            }
        }
        return times;
    }

    private double scanStartS(Decay decay) {
        Slice first = header.first();
        boolean middles = !countsFrameStarts(first);
        List<ScanStart.Acquisition> acquisitions = new ArrayList<>();
        for (Slice slice : slices) {
            acquisitions.add(
                    middles
                            ? new ScanStart.Acquisition(
                                    slice.acquiredS(), slice.durationS(), slice.number(Tag.FRAME_REFERENCE_TIME) / 1000)
                            : new ScanStart.Acquisition(slice.acquiredS(), Double.NaN, Double.NaN));
        }
        boolean oneSeriesTime = header.holders(Tag.SERIES_TIME).size() == 1;
        double seriesS = oneSeriesTime ? first.timeS(Tag.SERIES_DATE, Tag.SERIES_TIME) : Double.NaN;
        double privateS = privateScanTimeS(first);
        ScanStart start = ScanStart.find(seriesS, privateS, acquisitions, decay);
        if (start == null) {
            throw header.fault(
                    Tag.SERIES_TIME,
                    "and " + Tag.ACQUISITION_TIME + " are missing. Export the series again with its times.");
        }
        header.note("suv_rule", start.rule().name().toLowerCase(Locale.ROOT).replace('_', '-'));
        if (start.rule() == ScanStart.Rule.EARLIEST_ACQUISITION_TIME) {
            header.warn(Tag.SERIES_TIME + " is not the start of the scan, so the earliest acquisition time was used."
                    + " If the first bed position was cropped away, SUVs are too high.");
        } else if (ScanStart.fitsDate(privateS, start.timeS()) && Math.abs(privateS - start.timeS()) > MINUTE_S) {
            header.warn(Tag.SERIES_TIME + " was used, but the vendor's private scan time is " + Times.format(privateS)
                    + ". Check which one the scanner corrected to.");
        } else if (start.rule() == ScanStart.Rule.SERIES_TIME
                && acquisitions.stream().allMatch(slice -> slice.startS() - seriesS > 2 * HOUR_S)) {
            header.warn(Tag.SERIES_TIME + " was used, but is over 2 h before " + Tag.ACQUISITION_TIME
                    + ". If it is not the start of the scan, the SUVs are wrong.");
        }
        return start.timeS();
    }

    private static double privateScanTimeS(Slice slice) {
        Tag ge = SuvHeader.privateTag(slice, GE_SCAN_TIME, "GEMS_PETD");
        Tag tag = ge != null && slice.has(ge) ? ge : SuvHeader.privateTag(slice, SIEMENS_SCAN_TIME, "SIEMENS MED PT");
        try {
            return tag == null ? Double.NaN : slice.dateTimeS(tag);
        } catch (InputException e) {
            // De-identification often overwrites private tags, and the other rules do without this one.
            return Double.NaN;
        }
    }

    private Injection injection(double scanS, Decay decay) {
        Injection stated = injectedAt == null ? statedInjection() : Times.parseInjection(injectedAt);
        boolean misdated = stated.dated() && !stated.fits(scanS, decay);
        if (misdated && injectedAt != null) {
            throw new InputException(header.first() + ": --injected-at gives " + stated.uptake(scanS)
                    + ", as the scan is dated " + Times.format(scanS) + ". Give the injection on that calendar.");
        }
        Injection placed;
        try {
            placed = stated.placedBefore(scanS, decay);
        } catch (InputException e) {
            Object source = injectedAt != null ? "--injected-at" : stated.dated() ? INJECTED_ON : INJECTED_AT;
            throw new InputException(header.first() + ": " + source + " " + e.getMessage() + " " + MEND, e);
        }
        if (misdated) {
            header.warn(INJECTED_ON + " gives " + stated.uptake(scanS)
                    + ", so the dates were ignored and clock times used.");
        }
        if (placed.timeS() - scanS > 5 * MINUTE_S) {
            header.warn("the injection is " + Numbers.rounded((placed.timeS() - scanS) / MINUTE_S, 3)
                    + " min after the start of the scan. Check it, and correct it with --injected-at.");
        }
        header.note(
                "injection_rule",
                injectedAt != null ? "given" : stated.dated() && !misdated ? "date-time" : "clock-time");
        return placed;
    }

    private Injection statedInjection() {
        Injection first = null;
        for (Dataset tracer : header.tracers()) {
            Injection injection = injectionOf(tracer);
            if (first != null && Math.abs(injection.timeS() - first.timeS()) > 1) {
                throw SuvHeader.changes(tracer, injection.dated() ? INJECTED_ON : INJECTED_AT, MEND);
            }
            first = first == null ? injection : first;
        }
        return Objects.requireNonNull(first);
    }

    private Injection injectionOf(Dataset tracer) {
        double datedS =
                Times.dateTime(tracer, INJECTED_ON, header.first().file().dataset());
        double clockS = Times.clock(tracer, INJECTED_AT);
        if (!Double.isNaN(datedS)) {
            if (Math.abs(Math.IEEEremainder(datedS - clockS, Injection.DAY_S)) > MINUTE_S) {
                if (datedS % Injection.DAY_S == 0) {
                    // Programs that know only the date pad it with zeros.
                    header.warn(
                            INJECTED_ON + " is midnight, so its date was used with the time in " + INJECTED_AT + ".");
                    return new Injection(datedS + clockS, true);
                }
                header.warn(INJECTED_ON + " was used, but " + INJECTED_AT + " gives another time: "
                        + Times.format(clockS) + ".");
            }
            return new Injection(datedS, true);
        }
        if (Double.isNaN(clockS)) {
            throw tracer.fault(INJECTED_ON, "and " + INJECTED_AT + " give no injection time. " + MEND);
        }
        boolean dated = tracer.text(INJECTED_ON).length() >= 8;
        return new Injection(dated ? Times.date(tracer, INJECTED_ON) + clockS : clockS, dated);
    }
}
