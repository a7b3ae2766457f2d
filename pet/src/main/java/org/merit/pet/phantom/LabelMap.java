package org.merit.pet.phantom;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.Numbers;
import org.merit.core.Require;
import org.merit.core.Seed;
import org.merit.core.image.Volume;

/** Patients who share the anatomy of a user's label map, and differ in uptake, texture and lesions. */
public final class LabelMap implements TwinnedPopulation {
    /** Half the axial field of the longest built-in scanner. */
    private static final double SEEN_MM = 132;

    /** Where lesions go when no organ is named, if the map has any of these. */
    private static final List<Tissue> USUAL_ORGANS = List.of(Tissue.LUNG, Tissue.LIVER, Tissue.BRAIN, Brain.HOST);

    private final Anatomy anatomy;
    private final LesionSettings settings;
    private final RandomLesions lesions;
    private final String description;
    private final List<String> warnings = new ArrayList<>();

    /**
     * Checks everything that could stop a later patient from being made.
     *
     * @param labels in any voxel order
     * @param ct in Hounsfield units, with the labels' voxels in any order; without it the body's outline is guessed
     * @param tissues what each label is; empty for a map that can be shown to be TotalSegmentator's or Merit's own
     * @param weightKg null to estimate it from the body's girth
     */
    public LabelMap(
            Volume labels,
            @Nullable Volume ct,
            Map<Integer, Region> tissues,
            @Nullable Double weightKg,
            double voxelMm,
            LesionSettings wanted) {
        if (ct != null) {
            Patient.requireSameVoxels(labels, "label map", ct, "CT");
        }
        LabelCensus census = new LabelCensus(labels);
        Numbering numbering = Numbering.of(census, labels.unit(), tissues);
        Function<Tissue, LabelCensus.Part> parts = tissue -> numbering.part(census, tissue);
        Tissue organ = wanted.organ() != null ? wanted.organ() : defaultOrgan(parts);
        double bedZ = (parts.apply(organ).volumeMl() > 0 ? parts.apply(organ) : census.of(label -> true))
                .centre()
                .z();
        boolean whole = numbering.isWhole(census);
        MappedBody body = new MappedBody(labels, ct, numbering, whole, bedZ, voxelMm);
        double weight = weightKg != null ? Require.between("weight_kg", weightKg, 0.01, 500) : body.estimatedWeightKg();
        anatomy = body.anatomy(weight, bedZ);
        settings = wanted.orIn(organ);
        lesions = new RandomLesions(settings, organ, anatomy.plain(), "this map");
        description = numbering.description() + ", " + (ct == null ? "no CT" : "attenuation from its CT") + ", "
                + (weightKg == null ? "an estimated " : "") + Numbers.rounded(weight, 3) + " kg";
        if (ct == null && !whole) {
            warnings.add("Without a CT the body's outline is guessed, " + Numbers.plain(Envelope.MARGIN_MM)
                    + " mm beyond the labels. Give the CT for true attenuation.");
        }
        double seen = body.grid().nz() * voxelMm / 2
                - Math.abs(bedZ - body.grid().centre().z());
        if (seen < SEEN_MM) {
            warnings.add("The map ends " + Math.round(seen)
                    + " mm from the middle of the bed, so part of the scanner's field may be empty."
                    + " A whole patient would give more attenuation and scatter there.");
        }
    }

    @Override
    public Patient twin(Seed seed) {
        return body(Variation.of(seed.derive("uptake")), seed);
    }

    @Override
    public RandomLesions randomLesions() {
        return lesions;
    }

    @Override
    public Patient reference() {
        return anatomy.plain();
    }

    @Override
    public Patient typical() {
        Seed seed = new Seed(0);
        return lesions.insert(body(Variation.median(), seed), seed.derive("lesions"));
    }

    /** The lesions' settings, with the organ that was chosen. */
    public LesionSettings lesions() {
        return settings;
    }

    /** Such as "TotalSegmentator's numbering, attenuation from its CT, an estimated 81 kg". */
    public String describe() {
        return description;
    }

    public List<String> warnings() {
        return List.copyOf(warnings);
    }

    private Patient body(Variation uptake, Seed seed) {
        return anatomy.textured(uptake, seed.derive("texture"));
    }

    private static Tissue defaultOrgan(Function<Tissue, LabelCensus.Part> parts) {
        boolean usual =
                USUAL_ORGANS.stream().anyMatch(tissue -> parts.apply(tissue).volumeMl() > 0);
        return (usual
                        ? USUAL_ORGANS.stream()
                        : Stream.concat(
                                Stream.of(Tissue.MUSCLE),
                                Arrays.stream(Tissue.values()).filter(tissue -> tissue.suv() > 0)))
                .max(Comparator.comparingDouble(tissue -> parts.apply(tissue).volumeMl()))
                .orElseThrow();
    }
}
