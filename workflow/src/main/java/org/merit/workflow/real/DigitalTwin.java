package org.merit.workflow.real;

import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.Seed;
import org.merit.core.Workers;
import org.merit.io.image.ImageOptions;
import org.merit.io.image.LoadedImage;
import org.merit.pet.phantom.LesionSettings;
import org.merit.pet.phantom.OwnLesion;
import org.merit.pet.phantom.Patient;
import org.merit.pet.phantom.Population;
import org.merit.pet.phantom.Range;
import org.merit.pet.phantom.Tissue;
import org.merit.pet.phantom.Torso;
import org.merit.pet.scanner.Scanner;
import org.merit.workflow.Cohort;
import org.merit.workflow.comparison.Prose;

/**
 * One patient's images as a phantom, with the patient's own lesions. Every seed gives this same body. It has nothing to
 * do with the lesion-absent twin of a {@link org.merit.pet.phantom.TwinnedPopulation}.
 *
 * @param labels for each lesion, the mask's region that it is part of
 * @param fingerprints the SHA-256 of the image, the CT and the mask
 * @param warnings without any file's name
 */
public record DigitalTwin(
        Source source,
        Patient body,
        List<String> labels,
        SourceQuality quality,
        Map<String, String> fingerprints,
        List<String> warnings)
        implements Population {
    /** Smaller parts of a mask are taken for specks. This is a sphere of 6 mm. */
    private static final double LEAST_ML = 0.1;

    /** Towards its ends the field has few counts, so lesions share a bed only if they fit in this much of it. */
    private static final double GOOD_SHARE_OF_FIELD = 0.8;

    private static final LesionSettings NONE_ADDED =
            new LesionSettings(Tissue.SOFT_TISSUE, new Range(0, 0), new Range(10, 10), null, null, 0, 0, 70, 250);

    /**
     * The patient's files, and how to read them.
     *
     * @param labels the mask's regions to use; empty for all
     * @param bedZMm null to centre the bed on the lesions
     * @param fwhmMm the image's resolution, as the user states it
     */
    public record Source(
            Path image,
            ImageOptions options,
            Path ct,
            @Nullable String ctSeries,
            Path mask,
            List<String> labels,
            @Nullable Double bedZMm,
            @Nullable Double fwhmMm,
            double voxelMm) {
        private RealRow row(@Nullable Path withMask, @Nullable Double bed) {
            return new RealRow(
                    new Cohort.Case("1", image, withMask, options, Map.of()), ct, ctSeries, null, bed, fwhmMm);
        }

        public List<Path> files() {
            return List.of(image, ct, mask);
        }
    }

    /** Reads and checks the files, for one bed position of a scanner. */
    public static DigitalTwin read(Source source, Scanner scanner, Workers workers) {
        Reading reading = new Reading(source.row(source.mask(), null), workers);
        LoadedImage pet = reading.pet();
        List<OwnLesion> all = withoutSpecks(
                reading.regions(source.mask(), pet, source.labels()).stream()
                        .flatMap(region -> OwnLesion.of(region, pet.volume()).stream())
                        .toList(),
                reading);
        double fieldMm = Math.min(scanner.axialFovMm(), Torso.LENGTH_MM);
        double bedZMm = source.bedZMm() != null ? source.bedZMm() : bed(all, fieldMm);
        List<OwnLesion> seen = inField(all, bedZMm, fieldMm, reading);
        ImagedPatient imaged = new ImagedPatient(
                source.row(null, bedZMm),
                new RealSettings(source.image(), Map.of(), NONE_ADDED, source.voxelMm(), scanner),
                workers);
        Map<String, String> fingerprints = new TreeMap<>(reading.fingerprints());
        fingerprints.putAll(imaged.checked().fingerprints());
        return new DigitalTwin(
                source,
                OwnLesion.marked(imaged.reference(), seen),
                seen.stream().map(OwnLesion::label).toList(),
                imaged.quality(),
                fingerprints,
                Stream.concat(reading.warnings().stream(), imaged.checked().warnings().stream())
                        .distinct()
                        .toList());
    }

    @Override
    public Patient patient(Seed seed) {
        return body;
    }

    @Override
    public Patient reference() {
        return body;
    }

    private static List<OwnLesion> withoutSpecks(List<OwnLesion> parts, Reading reading) {
        List<OwnLesion> kept =
                parts.stream().filter(part -> part.volumeMl() >= LEAST_ML).toList();
        String small = "under " + Numbers.plain(LEAST_ML) + " ml";
        if (kept.isEmpty()) {
            throw new InputException("Every part of the mask is " + small + ". Give a mask of whole lesions.");
        }
        if (kept.size() < parts.size()) {
            reading.warn("Parts of the mask " + small + " are not taken for lesions: " + (parts.size() - kept.size())
                    + " of " + parts.size() + ".");
        }
        if (kept.stream().anyMatch(part -> !(part.suvMean() > 0))) {
            throw new InputException(
                    "A part of the mask holds no activity in the PET. Check that the two belong together.");
        }
        return kept;
    }

    /** The middle of all the lesions, or if they are too far apart for that, of the largest. */
    private static double bed(List<OwnLesion> all, double fieldMm) {
        double low = all.stream().mapToDouble(OwnLesion::lowZMm).min().orElseThrow();
        double high = all.stream().mapToDouble(OwnLesion::highZMm).max().orElseThrow();
        OwnLesion largest = Collections.max(all, Comparator.comparingDouble(OwnLesion::volumeMl));
        return high - low <= GOOD_SHARE_OF_FIELD * fieldMm
                ? (low + high) / 2
                : (largest.lowZMm() + largest.highZMm()) / 2;
    }

    private static List<OwnLesion> inField(List<OwnLesion> all, double bedZMm, double fieldMm, Reading reading) {
        Map<Boolean, List<OwnLesion>> inside = all.stream()
                .collect(Collectors.partitioningBy(
                        one -> one.lowZMm() >= bedZMm - fieldMm / 2 && one.highZMm() <= bedZMm + fieldMm / 2));
        List<OwnLesion> seen = Objects.requireNonNull(inside.get(true));
        String others = "the field, z = " + Math.round(bedZMm - fieldMm / 2) + " to " + Math.round(bedZMm + fieldMm / 2)
                + " mm. They are at z = "
                + Prose.some(Objects.requireNonNull(inside.get(false)).stream()
                        .map(one -> Math.round(one.lowZMm()) + " to " + Math.round(one.highZMm()))
                        .toList())
                + " mm: set bed_z_mm to scan there, or choose a longer scanner.";
        if (seen.isEmpty()) {
            throw new InputException("No lesions lie wholly within " + others);
        }
        if (seen.size() > LesionSettings.MAX_PER_PATIENT) {
            throw new InputException("The field holds " + seen.size() + " lesions, and may hold at most "
                    + LesionSettings.MAX_PER_PATIENT + ". Choose some with labels.");
        }
        if (seen.size() < all.size()) {
            reading.warn((all.size() - seen.size()) + " of " + all.size()
                    + " lesions are not measured, since they reach beyond " + others);
        }
        return seen;
    }
}
