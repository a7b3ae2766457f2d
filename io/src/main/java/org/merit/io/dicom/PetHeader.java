package org.merit.io.dicom;

import java.math.BigInteger;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.Numbers;
import org.merit.core.image.SuvKind;
import org.merit.core.image.Unit;
import org.merit.io.Product;

/** The attributes of a written PET series that say whose it is and what its values mean (PS3.3, A.21). */
final class PetHeader {
    private static final String PET_IMAGE_STORAGE = "1.2.840.10008.5.1.4.1.1.128";
    private static final int DESCRIPTION_CHARACTERS = 64;

    private final DatasetBuilder series = new DatasetBuilder();
    private final PetSource source;
    private final Unit unit;

    /** @param unit a kind of SUV, or else that of the values as the source stores them */
    PetHeader(PetSource source, Unit unit, int slices, int frames) {
        this.source = source;
        this.unit = unit;
        CarriedTags.REQUIRED.forEach(tag -> series.put(tag, ""));
        series.put(Tag.SOP_CLASS_UID, PET_IMAGE_STORAGE)
                .put(Tag.MODALITY, "PT")
                .put(Tag.IMAGE_TYPE, "DERIVED\\PRIMARY")
                .put(Tag.STUDY_INSTANCE_UID, newUid())
                .put(Tag.SERIES_INSTANCE_UID, newUid())
                .put(Tag.FRAME_OF_REFERENCE_UID, newUid())
                .put(new Tag(0x0008_2111, "ST", "DerivationDescription"), "Written by Merit " + Product.VERSION)
                .put(new Tag(0x0054_0410, "SQ", "PatientOrientationCodeSequence"), List.of())
                .put(new Tag(0x0054_0414, "SQ", "PatientGantryRelationshipCodeSequence"), List.of())
                .put(Tag.RADIOPHARMACEUTICAL_INFORMATION_SEQUENCE, List.of())
                .put(Tag.NUMBER_OF_SLICES, slices)
                .put(Tag.SERIES_TYPE, frames > 1 ? "DYNAMIC\\IMAGE" : "STATIC\\IMAGE")
                .put(CarriedTags.COUNTS_SOURCE, "EMISSION")
                // An SUV is corrected for attenuation, and its activity and dose refer to one moment.
                .put(Tag.CORRECTED_IMAGE, "DECY\\ATTN")
                .put(Tag.DECAY_CORRECTION, "START")
                .put(Tag.FRAME_REFERENCE_TIME, 0)
                .put(CarriedTags.DECAY_FACTOR, 1);
        if (frames > 1) {
            series.put(new Tag(0x0054_0101, "US", "NumberOfTimeSlices"), frames);
        }
        LocalDateTime now = LocalDateTime.now(ZoneId.systemDefault());
        String date = now.format(DateTimeFormatter.ofPattern("uuuuMMdd", Locale.ROOT));
        String time = now.format(DateTimeFormatter.ofPattern("HHmmss", Locale.ROOT));
        series.put(Tag.SERIES_DATE, date).put(Tag.SERIES_TIME, time);
        if (source.headers().isEmpty()) {
            // Viewers sort by patient: without an id of its own, every such series would be one person's.
            series.put(
                            CarriedTags.PATIENT_ID,
                            "merit-" + UUID.randomUUID().toString().substring(0, 8))
                    .put(Tag.STUDY_DATE, date)
                    .put(CarriedTags.STUDY_TIME, time)
                    .put(CarriedTags.STUDY_ID, "1")
                    .put(Tag.SERIES_NUMBER, 1)
                    .put(Tag.SERIES_DESCRIPTION, "Merit");
        } else {
            Dataset first = source.headers().get(0);
            String description = ("Merit " + first.text(Tag.SERIES_DESCRIPTION)).strip();
            series.put(Tag.SERIES_NUMBER, 1000 + Math.floorMod(first.integer(Tag.SERIES_NUMBER, 0), 1_000_000))
                    .put(
                            Tag.SERIES_DESCRIPTION,
                            description.substring(0, Math.min(description.length(), DESCRIPTION_CHARACTERS)));
        }
    }

    /** The attributes of one slice, given the source's own header of that slice if there is one. */
    DatasetBuilder slice(@Nullable Dataset own) {
        DatasetBuilder slice = series.copy().put(Tag.SOP_INSTANCE_UID, newUid());
        if (!source.headers().isEmpty()) {
            Dataset from = own == null ? source.headers().get(0) : own;
            CarriedTags.copy(from, CarriedTags.REQUIRED, slice);
            CarriedTags.copy(from, CarriedTags.OF_STUDY, slice);
            slice.put(Tag.RADIOPHARMACEUTICAL_INFORMATION_SEQUENCE, injections(from));
        }
        if (own != null) {
            CarriedTags.copy(own, CarriedTags.OF_SLICE, slice);
            if (own.text(Tag.DECAY_CORRECTION).equals("NONE")) {
                slice.remove(CarriedTags.DECAY_FACTOR);
            }
        }
        SuvKind suv = unit.suvKind();
        if (suv != null) {
            slice.put(Tag.UNITS, suv == SuvKind.SURFACE_AREA ? "CM2ML" : "GML").put(Tag.SUV_TYPE, suvType(suv));
        } else if (own != null) {
            asStored(own, slice);
        }
        if (source.headers().stream()
                .limit(1)
                .noneMatch(first -> first.has(CarriedTags.BODY_PART) || first.has(CarriedTags.LATERALITY))) {
            // An unknown part of the body may be one of a pair.
            slice.put(CarriedTags.LATERALITY, "");
        }
        stated(slice, Tag.PATIENT_WEIGHT, source.weightKg(), 1);
        stated(slice, Tag.PATIENT_SIZE, source.heightCm(), 0.01);
        String sex = source.sex();
        return sex == null ? slice : slice.put(Tag.PATIENT_SEX, sex.toUpperCase(Locale.ROOT));
    }

    /** What the source leaves open stays open, so that no reader finds an SUV that the source lacks. */
    private void asStored(Dataset own, DatasetBuilder slice) {
        slice.put(Tag.CORRECTED_IMAGE, own.text(Tag.CORRECTED_IMAGE));
        if (!own.has(Tag.UNITS) && unit != Unit.BQ_PER_ML) {
            slice.put(Tag.UNITS, "NONE");
            if (!own.has(Tag.DECAY_CORRECTION)) {
                slice.put(Tag.DECAY_CORRECTION, "NONE").remove(CarriedTags.DECAY_FACTOR);
            }
            return;
        }
        slice.put(Tag.UNITS, own.has(Tag.UNITS) ? own.text(Tag.UNITS) : "BQML");
        Stream.of(Tag.DECAY_CORRECTION, Tag.SERIES_DATE, Tag.SERIES_TIME).forEach(tag -> slice.put(tag, own.text(tag)));
        CarriedTags.copy(own, CarriedTags.FOR_SUV, slice);
        CarriedTags.copy(own, List.of(Tag.SUV_TYPE), slice);
        if (source.weightKg() != null || source.doseMBq() != null) {
            // This factor has the scanner's weight and dose in it.
            slice.remove(CarriedTags.PHILIPS_SUV);
        }
    }

    private List<DatasetBuilder> injections(Dataset from) {
        List<DatasetBuilder> injections = new ArrayList<>();
        for (Dataset item : from.items(Tag.RADIOPHARMACEUTICAL_INFORMATION_SEQUENCE)) {
            DatasetBuilder injection = CarriedTags.copy(item, CarriedTags.OF_INJECTION, new DatasetBuilder())
                    .put(CarriedTags.RADIONUCLIDE_CODE, CarriedTags.code(item, CarriedTags.RADIONUCLIDE_CODE));
            List<DatasetBuilder> tracer = CarriedTags.code(item, CarriedTags.TRACER_CODE);
            injections.add(tracer.isEmpty() ? injection : injection.put(CarriedTags.TRACER_CODE, tracer));
        }
        if (source.doseMBq() != null) {
            if (injections.isEmpty()) {
                injections.add(new DatasetBuilder().put(CarriedTags.RADIONUCLIDE_CODE, List.of()));
            }
            stated(injections.get(0), Tag.RADIONUCLIDE_TOTAL_DOSE, source.doseMBq(), 1e6);
        }
        return injections;
    }

    private static void stated(DatasetBuilder to, Tag tag, @Nullable Double value, double factor) {
        if (value != null) {
            to.put(tag, Numbers.rounded(value * factor, 10));
        }
    }

    private static String suvType(SuvKind kind) {
        return switch (kind) {
            case BODY_WEIGHT -> "BW";
            case LEAN_JAMES -> "LBMJAMES128";
            case LEAN_JAMES_120 -> "LBM";
            case LEAN_JANMAHASATIAN -> "LBMJANMA";
            case IDEAL_WEIGHT -> "IBW";
            case SURFACE_AREA -> "BSA";
        };
    }

    /** A random UUID as a UID (PS3.5, B.2), which needs no registered root. */
    private static String newUid() {
        return "2.25." + new BigInteger(UUID.randomUUID().toString().replace("-", ""), 16);
    }
}
