package org.merit.io.pet;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import org.merit.core.image.Grid;
import org.merit.core.image.Volume;
import org.merit.io.yaml.YamlValue;
import org.merit.pet.scan.BodyOutline;
import org.merit.pet.scan.CountSummary;
import org.merit.pet.scan.Exposure;
import org.merit.pet.scan.Isotope;
import org.merit.pet.scan.PromptView;
import org.merit.pet.scan.Scan;
import org.merit.pet.scan.Singles;
import org.merit.pet.scanner.Blocks;
import org.merit.pet.scanner.EnergyWindow;
import org.merit.pet.scanner.Scanner;
import org.merit.pet.scanner.Segment;
import org.merit.pet.scanner.SinogramLayout;
import org.merit.pet.scanner.TofBins;

/** What {@code scan.json} holds: all of a scan but its arrays. The scanner is given in full, never by name alone. */
final class ScanRecord {
    private static final String FORMAT = "merit-scan";

    /**
     * Version 2 adds two keys for measured data, and version 3 the isotope and any measured normalisation. A scan is
     * written as the lowest version that holds it.
     */
    private static final int VERSION = 3;

    private final Fields root;

    ScanRecord(YamlValue document) {
        root = new Fields(document);
        root.get("format").choice(List.of(FORMAT));
        if (root.integer("version") < 1 || root.integer("version") > VERSION) {
            throw root.get("version")
                    .error("is " + root.integer("version") + ", but this Merit reads versions 1 to " + VERSION
                            + ". Update Merit.");
        }
    }

    static String json(Scan scan) {
        Scanner scanner = scan.scanner();
        int version = version(scan);
        ObjectNode root =
                JsonNodeFactory.instance.objectNode().put("format", FORMAT).put("version", version);
        ObjectNode machine = root.putObject("scanner");
        put(machine, scanner);
        DetectorRecord.put(machine, scanner);
        if (version >= 2) {
            machine.put("calibrated", scanner.calibrated())
                    .put("transaxial_gaps_first", scanner.transaxialBlocks().gapsFirst());
        }
        Exposure exposure = scan.exposure();
        ObjectNode injection = root.putObject("exposure")
                .put("activity_mbq", exposure.activityMBq())
                .put("uptake_min", exposure.uptakeMin())
                .put("duration_s", exposure.durationS())
                .put("reference_true_counts", exposure.referenceTrueCounts());
        if (version >= 3) {
            injection.put("isotope", exposure.isotope().label());
        }
        CountSummary counts = scan.counts();
        root.putObject("counts")
                .put("prompts", counts.prompts())
                .put("trues", counts.trues())
                .put("scatter", counts.scatter())
                .put("randoms", counts.randoms());
        root.put("weight_kg", scan.weightKg());
        Fields.put(root, "isocentre_lps_mm", scan.isocentre());
        Grid grid = scan.attenuation().grid();
        ObjectNode attenuation = root.putObject("attenuation")
                .put("size_x", grid.nx())
                .put("size_y", grid.ny())
                .put("size_z", grid.nz());
        Fields.put(attenuation, "spacing_mm", grid.spacingMm());
        Fields.put(attenuation, "origin_mm", grid.origin());
        Fields.put(root, "outline_reach_mm", scan.outline().reachMm());
        Fields.put(root, "singles_of_detector", scan.singles().ofDetector());
        Fields.put(root, "singles_of_ring", scan.singles().ofRing());
        return root.toPrettyString().replace("\r\n", "\n") + "\n";
    }

    private static int version(Scan scan) {
        if (scan.exposure().isotope() != Isotope.F18 || scan.scanner().normalisation() != null) {
            return 3;
        }
        return scan.scanner().isMeasured() ? 2 : 1;
    }

    Grid attenuationGrid() {
        Fields grid = root.in("attenuation");
        return Grid.aligned(
                grid.integer("size_x"),
                grid.integer("size_y"),
                grid.integer("size_z"),
                grid.vector("spacing_mm"),
                grid.vector("origin_mm"));
    }

    Scan scan(Scanner scanner, Volume attenuation, List<PromptView> prompts) {
        Fields exposure = root.in("exposure");
        Fields counts = root.in("counts");
        return new Scan(
                scanner,
                new Exposure(
                        exposure.number("activity_mbq"),
                        exposure.number("uptake_min"),
                        exposure.number("duration_s"),
                        exposure.number("reference_true_counts"),
                        root.integer("version") >= 3
                                ? Isotope.named(exposure.get("isotope").choice(Isotope.labels()))
                                : Isotope.F18),
                root.number("weight_kg"),
                root.vector("isocentre_lps_mm"),
                attenuation,
                new BodyOutline(root.numbers("outline_reach_mm")),
                new Singles(root.numbers("singles_of_detector"), root.numbers("singles_of_ring")),
                prompts,
                new CountSummary(
                        counts.get("prompts").longInteger(),
                        counts.number("trues"),
                        counts.number("scatter"),
                        counts.number("randoms")));
    }

    Scanner scanner() {
        Fields node = root.in("scanner");
        boolean measured = root.integer("version") > 1;
        Scanner plain = new Scanner(
                node.get("name").text(),
                layout(node),
                new Blocks(
                        node.integer("transaxial_block_crystals"),
                        node.integer("transaxial_block_gaps"),
                        measured && node.get("transaxial_gaps_first").flag()),
                new Blocks(node.integer("axial_block_crystals"), node.integer("axial_block_gaps")),
                node.number("crystal_depth_mm"),
                node.number("resolution_fwhm_mm"),
                node.number("axial_resolution_fwhm_mm"),
                node.number("sensitivity_cps_per_kbq"),
                node.number("scatter_fraction"),
                new EnergyWindow(
                        node.number("energy_low_kev"),
                        node.number("energy_high_kev"),
                        node.number("energy_resolution")),
                node.number("coincidence_window_ns"),
                node.integer("image_size"),
                node.number("voxel_mm"),
                !measured || node.get("calibrated").flag());
        return DetectorRecord.read(node, plain);
    }

    private static SinogramLayout layout(Fields node) {
        List<Segment> segments = node.get("segments").items().stream()
                .map(Fields::new)
                .map(segment -> new Segment(
                        segment.integer("min_ring_difference"),
                        segment.integer("max_ring_difference"),
                        segment.integer("planes")))
                .toList();
        int tofBins = node.integer("tof_bins");
        return new SinogramLayout(
                node.integer("rings"),
                node.integer("detectors_per_ring"),
                node.number("radius_mm"),
                node.number("ring_pitch_mm"),
                node.number("view_offset_degrees"),
                node.integer("views"),
                node.integer("radial_bins"),
                segments,
                tofBins == 1 ? null : new TofBins(tofBins, node.number("tof_bin_ps"), node.number("tof_fwhm_ps")));
    }

    private static void put(ObjectNode node, Scanner scanner) {
        node.put("name", scanner.name());
        put(node, scanner.layout());
        node.put("transaxial_block_crystals", scanner.transaxialBlocks().crystals())
                .put("transaxial_block_gaps", scanner.transaxialBlocks().gaps());
        node.put("axial_block_crystals", scanner.axialBlocks().crystals())
                .put("axial_block_gaps", scanner.axialBlocks().gaps());
        node.put("crystal_depth_mm", scanner.crystalDepthMm());
        node.put("resolution_fwhm_mm", scanner.resolutionFwhmMm())
                .put("axial_resolution_fwhm_mm", scanner.axialResolutionFwhmMm());
        node.put("sensitivity_cps_per_kbq", scanner.sensitivityCpsPerKBq())
                .put("scatter_fraction", scanner.scatterFraction());
        EnergyWindow energy = scanner.energy();
        node.put("energy_low_kev", energy.lowKeV())
                .put("energy_high_kev", energy.highKeV())
                .put("energy_resolution", energy.resolution());
        node.put("coincidence_window_ns", scanner.coincidenceWindowNs());
        node.put("image_size", scanner.imageSize()).put("voxel_mm", scanner.voxelMm());
    }

    private static void put(ObjectNode node, SinogramLayout layout) {
        node.put("rings", layout.rings()).put("detectors_per_ring", layout.detectorsPerRing());
        node.put("radius_mm", layout.radiusMm()).put("ring_pitch_mm", layout.ringPitchMm());
        node.put("view_offset_degrees", layout.viewOffsetDegrees());
        node.put("views", layout.views()).put("radial_bins", layout.radialBins());
        ArrayNode segments = node.putArray("segments");
        for (Segment segment : layout.segments()) {
            segments.addObject()
                    .put("min_ring_difference", segment.minRingDifference())
                    .put("max_ring_difference", segment.maxRingDifference())
                    .put("planes", segment.planes());
        }
        node.put("tof_bins", layout.tofBins());
        TofBins tof = layout.tof();
        if (tof != null) {
            node.put("tof_bin_ps", tof.widthPs()).put("tof_fwhm_ps", tof.fwhmPs());
        }
    }
}
