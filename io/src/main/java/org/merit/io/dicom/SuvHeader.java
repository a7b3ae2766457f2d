package org.merit.io.dicom;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.measure.suv.Body;
import org.merit.measure.suv.Decay;
import org.merit.measure.suv.Sex;

/**
 * The patient and the tracer of a PET series, with the user's values in place of the files'. Each is read only when it
 * is needed, must be the same in all slices, and is noted in the record.
 */
final class SuvHeader implements Body {
    private static final String ENHANCED_PET = "1.2.840.10008.5.1.4.1.1.130";

    private final List<Slice> slices;
    private final SuvOverrides given;
    private final Map<String, Object> record = new LinkedHashMap<>();
    private final Set<String> warnings = new LinkedHashSet<>();

    SuvHeader(List<Slice> slices, SuvOverrides given) {
        this.slices = slices;
        this.given = given;
    }

    @Override
    public double weightKg() {
        if (given.weightKg() != null) {
            return note("weight_kg", given.weightKg());
        }
        double weight = positive(holders(Tag.PATIENT_WEIGHT), Tag.PATIENT_WEIGHT, "Give it with --weight-kg.");
        if (weight > 1000) {
            warn(Tag.PATIENT_WEIGHT + " is " + Numbers.plain(weight) + ", which was read as grams.");
        } else if (weight <= 1 || weight > 350) {
            warn(Tag.PATIENT_WEIGHT + " is " + Numbers.plain(weight)
                    + " kg, which is unusual. Check it, and correct it with --weight-kg.");
        }
        return note("weight_kg", weight > 1000 ? weight / 1000 : weight);
    }

    @Override
    public double heightCm() {
        if (given.heightCm() != null) {
            return note("height_cm", given.heightCm());
        }
        double size = positive(holders(Tag.PATIENT_SIZE), Tag.PATIENT_SIZE, "Give the height with --height-cm.");
        if (size > 300) {
            throw fault(Tag.PATIENT_SIZE, "is " + Numbers.plain(size) + " m. Give the height with --height-cm.");
        }
        if (size > 3) {
            warn(Tag.PATIENT_SIZE + " is " + Numbers.plain(size) + ", which was read as centimetres.");
        }
        return note("height_cm", size > 3 ? size : 100 * size);
    }

    @Override
    public Sex sex() {
        Sex sex = Sex.of(given.sex() != null ? given.sex() : text(Tag.PATIENT_SEX));
        if (sex == null) {
            throw fault(Tag.PATIENT_SEX, "is missing, or not M, F or O. Give it with --sex.");
        }
        note("sex", sex.letter());
        return sex;
    }

    double doseBq() {
        if (given.doseMBq() != null) {
            return 1e6 * note("dose_mbq", given.doseMBq());
        }
        double dose = positive(tracers(), Tag.RADIONUCLIDE_TOTAL_DOSE, "Give it with --dose-mbq.");
        boolean inMBq = dose < 10_000;
        // Enhanced PET defines the dose in MBq.
        if (inMBq && !first().text(Tag.SOP_CLASS_UID).equals(ENHANCED_PET)) {
            warn(Tag.RADIONUCLIDE_TOTAL_DOSE + " is " + Numbers.plain(dose) + ", which was read as MBq."
                    + (dose < 40 ? " If it is in mCi, the SUVs are 37 times too high: give --dose-mbq." : ""));
        } else if (!inMBq && (dose < 1e6 || dose > 1e10)) {
            warn(Tag.RADIONUCLIDE_TOTAL_DOSE + " gives " + Numbers.plain(dose / 1e6)
                    + " MBq, which is unusual. Check its unit, and correct it with --dose-mbq.");
        }
        return 1e6 * note("dose_mbq", inMBq ? dose : dose / 1e6);
    }

    Decay decay() {
        return new Decay(note(
                "half_life_s", positive(tracers(), Tag.RADIONUCLIDE_HALF_LIFE, "Export the series again with it.")));
    }

    /** The items of the radiopharmaceutical sequence in all slices, less repeats; one empty item for none. */
    List<Dataset> tracers() {
        Tag tag = Tag.RADIOPHARMACEUTICAL_INFORMATION_SEQUENCE;
        List<Dataset> tracers = new ArrayList<>();
        for (Dataset holder : holders(tag)) {
            List<Dataset> items = holder.items(tag);
            tracers.addAll(items.isEmpty() ? List.of(holder.first(tag)) : items);
        }
        return tracers;
    }

    /** One data set for each run of slices that agree on a tag. */
    List<Dataset> holders(Tag tag) {
        List<Dataset> holders = new ArrayList<>();
        Dataset last = null;
        for (Slice slice : slices) {
            Dataset holder = slice.holder(tag);
            if (last == null || !holder.same(tag, last)) {
                holders.add(holder);
                last = holder;
            }
        }
        return holders;
    }

    /** A code that all slices share, in capitals. */
    String text(Tag tag) {
        String text = first().text(tag);
        for (Dataset holder : holders(tag)) {
            if (!holder.text(tag).equalsIgnoreCase(text)) {
                throw changes(holder, tag, "Export the series again.");
            }
        }
        return text.toUpperCase(Locale.ROOT);
    }

    Slice first() {
        return slices.get(0);
    }

    <T> T note(String name, T value) {
        record.put(name, value);
        return value;
    }

    void warn(String warning) {
        warnings.add(first().file().path() + ": " + warning);
    }

    Map<String, Object> record() {
        return record;
    }

    List<String> warnings() {
        return List.copyOf(warnings);
    }

    InputException fault(Tag tag, String what) {
        return first().file().dataset().fault(tag, what);
    }

    static InputException changes(Dataset holder, Tag tag, String mend) {
        return holder.fault(tag, "changes within the series. " + mend);
    }

    /** A vendor's tag in the block that its creator reserved; null if the usual block is another creator's. */
    static @Nullable Tag privateTag(Slice slice, Tag usual, String creator) {
        int group = usual.code() & 0xFFFF_0000;
        for (int block = 0x10; block < 0x20; block++) {
            Tag reserved = new Tag(group | block, "LO", "PrivateCreator");
            if (slice.text(reserved).regionMatches(true, 0, creator, 0, creator.length())) {
                return new Tag(group | block << 8 | (usual.code() & 0xFF), usual.vr(), usual.keyword());
            }
        }
        return slice.has(new Tag(group | 0x10, "LO", "PrivateCreator")) ? null : usual;
    }

    private static double positive(List<Dataset> holders, Tag tag, String mend) {
        double value = holders.get(0).number(tag, 0);
        for (Dataset holder : holders) {
            if (Math.abs(holder.number(tag, 0) - value) > 1e-6 * Math.abs(value)) {
                throw changes(holder, tag, mend);
            }
        }
        if (!(value > 0)) {
            throw holders.get(0).fault(tag, (value == 0 ? "is missing or zero. " : "is negative. ") + mend);
        }
        return value;
    }
}
