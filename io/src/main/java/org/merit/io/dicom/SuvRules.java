package org.merit.io.dicom;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.image.SuvKind;
import org.merit.core.image.Unit;

/** Chooses the way from a series' stored unit to SUV. docs/suv.md gives the rules. */
final class SuvRules {
    private static final Tag ATTENUATION_CORRECTED = new Tag(0x0018_9759, "CS", "AttenuationCorrected");
    private static final Tag PHILIPS_SUV = new Tag(0x7053_1000, "DS", "Philips SUV factor");
    private static final Tag PHILIPS_ACTIVITY = new Tag(0x7053_1009, "DS", "Philips activity factor");

    private final List<Slice> slices;
    private final SuvOverrides given;
    private final SuvHeader header;

    SuvRules(List<Slice> slices, SuvOverrides given) {
        this.slices = slices;
        this.given = given;
        this.header = new SuvHeader(slices, given);
    }

    SuvScaling scaling(SuvKind kind) {
        requirePet("it has no SUV.");
        String units = units();
        double[] ones = new double[slices.size()];
        Arrays.fill(ones, 1);
        if (!List.of("BQML", "GML", "CM2ML", "CNTS").contains(units)) {
            throw header.fault(
                    Tag.UNITS,
                    units.isEmpty()
                            ? "is missing. If you know what the values are, say so with --units."
                            : "is " + units
                                    + ", which cannot be turned into SUV. Choose the attenuation-corrected series in Bq/ml.");
        }
        requireQuantitative();
        double[] factors = switch (units) {
            case "BQML" -> fromActivity(ones, kind);
            case "CNTS" -> fromCounts(kind);
            default -> fromSuv(ones, units.equals("CM2ML") ? SuvKind.SURFACE_AREA : storedKind(), kind, "stored-suv");
        };
        return recorded(kind, units, factors);
    }

    /** The header of a series whose values follow the activity, in whatever unit. */
    SuvHeader quantitative() {
        requirePet("its decay correction is unknown. Convert it to NIfTI, and give --frames.");
        units();
        requireQuantitative();
        return header;
    }

    private void requirePet(String consequence) {
        String modality = header.first().text(Tag.MODALITY);
        if (!modality.equals("PT")) {
            throw header.fault(Tag.MODALITY, "is '" + modality + "': this is not PET, so " + consequence);
        }
    }

    private String units() {
        Rescale first = header.first().rescale();
        for (Slice slice : slices) {
            if (!slice.rescale().units().equals(first.units())
                    || !slice.rescale().suvType().equals(first.suvType())) {
                throw SuvHeader.changes(slice.file().dataset(), Tag.UNITS, "Export the series again.");
            }
        }
        if (!first.units().isEmpty()) {
            return first.units();
        }
        return given.units() == Unit.BQ_PER_ML ? "BQML" : given.units() == Unit.SUV ? "GML" : "";
    }

    private void requireQuantitative() {
        String mend = "the values are not corrected for attenuation. Choose the corrected series.";
        String corrected = header.text(ATTENUATION_CORRECTED);
        if (corrected.equals("NO")) {
            throw header.fault(ATTENUATION_CORRECTED, "is NO: " + mend);
        }
        for (Dataset holder : header.holders(Tag.CORRECTED_IMAGE)) {
            String corrections = holder.text(Tag.CORRECTED_IMAGE).toUpperCase(Locale.ROOT);
            if (corrections.isEmpty() && corrected.isEmpty()) {
                header.warn(Tag.CORRECTED_IMAGE
                        + " is missing. The SUV holds only if the values are corrected for attenuation.");
            } else if (!corrections.isEmpty() && !corrections.contains("ATTN")) {
                throw holder.fault(Tag.CORRECTED_IMAGE, "lacks ATTN: " + mend);
            }
        }
        for (Slice slice : slices) {
            if (slice.rescale().intercept() != 0) {
                throw slice.file()
                        .dataset()
                        .fault(Tag.RESCALE_INTERCEPT, "is not zero, as it must be in PET. Export the series again.");
            }
        }
        if (!header.first().rescale().stated()) {
            header.warn(Tag.RESCALE_SLOPE + " is missing, so the stored numbers were taken as they are.");
        }
    }

    private double[] fromActivity(double[] toBqPerMl, SuvKind kind) {
        double sizePerBq = size(kind) / header.doseBq();
        double[] factors = new PetTimes(slices, header, given.injectedAt()).doseLeft();
        for (int i = 0; i < factors.length; i++) {
            factors[i] = toBqPerMl[i] * sizePerBq / factors[i];
        }
        return factors;
    }

    private double[] fromSuv(double[] toStored, SuvKind stored, SuvKind kind, String rule) {
        header.note("suv_rule", rule);
        double ratio = stored == kind ? 1 : size(kind) / size(stored);
        if (given.doseMBq() != null || given.injectedAt() != null || (given.weightKg() != null && stored == kind)) {
            header.warn(
                    "the scanner has already worked out the SUV, so the weight, dose or injection time given does not change it.");
        }
        for (int i = 0; i < toStored.length; i++) {
            toStored[i] *= ratio;
        }
        return toStored;
    }

    /** The SUV factor has the scanner's weight, dose and time in it, so a user's values go by the activity factor. */
    private double[] fromCounts(SuvKind kind) {
        double[] toSuv = philips(PHILIPS_SUV);
        double[] toBqPerMl = philips(PHILIPS_ACTIVITY);
        boolean overridden = given.weightKg() != null || given.doseMBq() != null || given.injectedAt() != null;
        if (toBqPerMl != null && (toSuv == null || overridden)) {
            header.note("activity_factor", toBqPerMl[0]);
            return fromActivity(toBqPerMl, kind);
        }
        if (toSuv == null) {
            throw header.fault(
                    Tag.UNITS,
                    "is CNTS, and the " + PHILIPS_SUV + " and " + PHILIPS_ACTIVITY
                            + " are missing or zero. Export the series in Bq/ml, or with its private tags.");
        }
        return fromSuv(toSuv, SuvKind.BODY_WEIGHT, kind, "philips-suv-factor");
    }

    /** Each slice's private factor; null unless all have one. */
    private double @Nullable [] philips(Tag usual) {
        Tag tag = SuvHeader.privateTag(header.first(), usual, "Philips");
        double[] factors = new double[slices.size()];
        for (int i = 0; i < factors.length; i++) {
            factors[i] = tag == null ? 0 : slices.get(i).number(tag);
            if (!(factors[i] > 0)) {
                return null;
            }
        }
        return factors;
    }

    private SuvKind storedKind() {
        String type = header.first().rescale().suvType();
        return kindOf(type)
                .orElseThrow(() ->
                        header.fault(Tag.SUV_TYPE, "is " + type + ", which is not known. Export the series in Bq/ml."));
    }

    /** The kind that a value of SUVType names. */
    static Optional<SuvKind> kindOf(String type) {
        return Optional.ofNullable(
                switch (type) {
                    case "", "BW" -> SuvKind.BODY_WEIGHT;
                    case "LBM" -> SuvKind.LEAN_JAMES_120;
                    case "LBMJAMES128" -> SuvKind.LEAN_JAMES;
                    case "LBMJANMA" -> SuvKind.LEAN_JANMAHASATIAN;
                    case "IBW" -> SuvKind.IDEAL_WEIGHT;
                    case "BSA" -> SuvKind.SURFACE_AREA;
                    default -> null;
                });
    }

    private double size(SuvKind kind) {
        if (header.isPastJamesPeak(kind)) {
            header.warn("at this body mass index James's lean mass falls as weight rises; lbm-janma does not.");
        }
        return header.size(kind);
    }

    private SuvScaling recorded(SuvKind kind, String units, double[] factors) {
        double least = factors[0];
        double most = factors[0];
        for (double factor : factors) {
            least = Math.min(least, factor);
            most = Math.max(most, factor);
        }
        if (!(least > 1e-12 && most < 1e6)) {
            throw new InputException(
                    header.first() + ": the header gives an impossible SUV factor, " + Numbers.plain(most) + ". Check "
                            + Tag.PATIENT_WEIGHT + " and " + Tag.RADIONUCLIDE_TOTAL_DOSE + ".");
        }
        Map<String, Object> record = new LinkedHashMap<>();
        record.put("suv_kind", kind.text());
        record.put("stored_units", units);
        record.put("suv_factor", least);
        record.put("suv_factor_max", most);
        record.putAll(header.record());
        return new SuvScaling(kind, factors, record, header.warnings());
    }
}
