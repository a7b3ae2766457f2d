package org.merit.io.dicom;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Turns one slice's stored numbers into values: stored x slope + intercept.
 *
 * @param stated whether the file gives a slope
 * @param units in the terms of Units (0054,1001), or HU; "" if unknown
 * @param suvType in the terms of SUVType (0054,1006); "" if not given
 */
record Rescale(double slope, double intercept, boolean stated, String units, String suvType) {
    private static final Tag UNIT_CODE = new Tag(0x0040_08EA, "SQ", "MeasurementUnitsCodeSequence");
    private static final Tag LONG_CODE = new Tag(0x0008_0119, "UC", "LongCodeValue");
    private static final Tag MAPPED_INTERCEPT = new Tag(0x0040_9224, "FD", "RealWorldValueIntercept");
    private static final Tag MAPPED_SLOPE = new Tag(0x0040_9225, "FD", "RealWorldValueSlope");
    private static final Set<String> PET_UNITS = Set.of("BQML", "GML", "CM2ML", "CNTS", "CPS", "PROPCNTS", "PROPCPS");

    static Rescale of(Slice slice) {
        String modality = slice.text(Tag.MODALITY);
        boolean emission = modality.equals("PT") || modality.equals("NM");
        String units = slice.text(Tag.UNITS).toUpperCase(Locale.ROOT);
        double slope = slice.number(Tag.RESCALE_SLOPE);
        if (emission && (units.isEmpty() || Double.isNaN(slope))) {
            Rescale mapped = mapped(slice);
            if (mapped != null) {
                return mapped;
            }
        }
        if (units.isEmpty()) {
            String type = slice.text(Tag.RESCALE_TYPE).toUpperCase(Locale.ROOT);
            if (modality.equals("CT")) {
                units = type.isEmpty() || type.equals("US") ? "HU" : type;
            } else if (emission && PET_UNITS.contains(type)) {
                units = type;
            }
        }
        boolean stated = !Double.isNaN(slope);
        double intercept = slice.holder(Tag.RESCALE_INTERCEPT).number(Tag.RESCALE_INTERCEPT, 0);
        return new Rescale(
                stated ? slope : 1,
                intercept,
                stated,
                units,
                slice.text(Tag.SUV_TYPE).toUpperCase(Locale.ROOT));
    }

    /** Enhanced PET and quantitative SPECT map stored numbers straight to a coded unit. Bq/ml is taken before others. */
    private static @Nullable Rescale mapped(Slice slice) {
        Rescale best = null;
        for (Dataset mapping : slice.holder(Slices.VALUE_MAPPING).items(Slices.VALUE_MAPPING)) {
            Dataset unit = mapping.first(UNIT_CODE);
            String code = unit.text(unit.has(LONG_CODE) ? LONG_CODE : Tag.CODE_VALUE);
            String upper = code.toUpperCase(Locale.ROOT);
            if (mapping.has(MAPPED_SLOPE) && (best == null || rank(units(upper)) > rank(best.units))) {
                best = new Rescale(
                        mapping.number(MAPPED_SLOPE, 1),
                        mapping.number(MAPPED_INTERCEPT, 0),
                        true,
                        units(upper),
                        suvType(upper));
            }
        }
        return best;
    }

    private static int rank(String units) {
        return List.of("CM2ML", "GML", "BQML").indexOf(units);
    }

    /** The codes are those of DICOM PS3.16, CID 84 and 85, such as Bq/ml and g/ml{SUVlbm(James128)}. */
    private static String units(String code) {
        if (code.contains("SUV")) {
            return code.contains("BSA") ? "CM2ML" : "GML";
        }
        return switch (code) {
            case "BQ/ML" -> "BQML";
            case "{COUNTS}" -> "CNTS";
            case "{COUNTS}/S" -> "CPS";
            case "{PROPCOUNTS}" -> "PROPCNTS";
            case "{PROPCOUNTS}/S" -> "PROPCPS";
            default -> code;
        };
    }

    private static String suvType(String code) {
        int start = code.indexOf("SUV");
        int end = code.indexOf('}', start);
        return start < 0
                ? ""
                : code.substring(start + 3, end < 0 ? code.length() : end).replaceAll("[()]", "");
    }
}
