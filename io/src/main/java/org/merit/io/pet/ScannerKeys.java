package org.merit.io.pet;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.merit.core.Numbers;
import org.merit.io.yaml.YamlBlock;
import org.merit.io.yaml.YamlValue;
import org.merit.pet.scanner.Blocks;
import org.merit.pet.scanner.EnergyWindow;
import org.merit.pet.scanner.Scanner;
import org.merit.pet.scanner.Segment;
import org.merit.pet.scanner.SinogramLayout;
import org.merit.pet.scanner.TofBins;

/** The keys of a scanner file, laid over those of the built-in scanner that it is {@code like}. */
final class ScannerKeys {
    private static final String[] KEYS =
            ("name like rings detectors_per_ring inner_radius_mm interaction_depth_mm ring_pitch_mm"
                            + " view_offset_degrees transaxial_block_crystals transaxial_block_gaps axial_block_crystals axial_block_gaps"
                            + " crystal_depth_mm radial_bins views span max_ring_difference tof_bins tof_bin_ps tof_fwhm_ps"
                            + " resolution_fwhm_mm axial_resolution_fwhm_mm sensitivity_cps_per_kbq scatter_fraction energy_low_kev"
                            + " energy_high_kev energy_resolution coincidence_window_ns dead_time_ns image_size voxel_mm")
                    .split(" ", -1);

    private final YamlBlock own;
    private final YamlBlock base;

    ScannerKeys(YamlValue document) {
        own = document.block(KEYS);
        base = own.has("like")
                ? ScannerFiles.builtIn(own.get("like").choice(ScannerFiles.NAMES))
                        .block(KEYS)
                : own;
    }

    Scanner scanner(String defaultName) {
        SinogramLayout layout = layout();
        TofBins tof = layout.tof();
        double resolutionMm = number("resolution_fwhm_mm", Scanner.nonCollinearityFwhmMm(layout), 20);
        double crystalPitchMm = 2 * Math.PI * layout.radiusMm() / layout.detectorsPerRing();
        double voxelMm =
                number("voxel_mm", 0.2, 20, Math.min(20, Math.max(0.2, Math.rint(100 * crystalPitchMm) / 100)));
        int covering = (int) Math.ceil(2 * layout.fovRadiusMm() / voxelMm);
        return own.locate(() -> new Scanner(
                        own.get("name").text(defaultName),
                        layout,
                        blocks("transaxial"),
                        blocks("axial"),
                        number("crystal_depth_mm", 1, 100, 20),
                        resolutionMm,
                        number("axial_resolution_fwhm_mm", Scanner.nonCollinearityFwhmMm(layout), 20, resolutionMm),
                        number("sensitivity_cps_per_kbq", 0.01, 1000),
                        number("scatter_fraction", 0, 0.8, 0.35),
                        new EnergyWindow(
                                number("energy_low_kev", 200, 500, 435),
                                number("energy_high_kev", 520, 1000, 650),
                                number("energy_resolution", 0.01, 0.5, 0.12)),
                        number("coincidence_window_ns", 0, 50, tof == null ? 4.1 : tof.count() * tof.widthPs() / 1000),
                        integer("image_size", 8, 1024, Math.min(1024, Math.max(8, covering))),
                        voxelMm)
                .withDeadTimeNs(number("dead_time_ns", 0, 10_000, Scanner.USUAL_DEAD_TIME_NS)));
    }

    private SinogramLayout layout() {
        int rings = value("rings").integer(1, 1000);
        int detectors = value("detectors_per_ring").integer(16, 4096);
        if (detectors % 2 != 0) {
            throw value("detectors_per_ring")
                    .error("must be even, so that every detector has one opposite, but is " + detectors + ".");
        }
        double radiusMm = number("inner_radius_mm", 20, 950) + number("interaction_depth_mm", 0, 50, 7);
        double pitchMm = number("ring_pitch_mm", 0.3, 50);
        double offsetDegrees = number("view_offset_degrees", -360, 360, 0);
        int views = integer("views", 1, detectors / 2, detectors / 2);
        int radialBins = integer("radial_bins", 1, detectors - 1, detectors / 2);
        int span = integer("span", 1, 2 * rings - 1, 1);
        List<Segment> segments =
                Segment.of(rings, span, integer("max_ring_difference", span / 2, rings - 1, rings - 1));
        return own.locate(() -> new SinogramLayout(
                rings, detectors, radiusMm, pitchMm, offsetDegrees, views, radialBins, segments, tof()));
    }

    private @Nullable TofBins tof() {
        if (!value("tof_bins").isPresent() && (own.has("tof_bin_ps") || own.has("tof_fwhm_ps"))) {
            throw own.get("tof_bins").error("is missing. Time of flight needs tof_bins, tof_bin_ps and tof_fwhm_ps.");
        }
        int count = integer("tof_bins", 1, 1024, 1);
        return count == 1 ? null : new TofBins(count, number("tof_bin_ps", 1, 5000), number("tof_fwhm_ps", 10, 5000));
    }

    private Blocks blocks(String direction) {
        int crystals = integer(direction + "_block_crystals", 1, 4096, 1);
        return new Blocks(crystals, integer(direction + "_block_gaps", 0, crystals - 1, 0));
    }

    private YamlValue value(String key) {
        return own.has(key) || !base.has(key) ? own.get(key) : base.get(key);
    }

    private double number(String key, double least, double most) {
        return inherited(key, least, most).number(least, most);
    }

    private double number(String key, double least, double most, double fallback) {
        return inherited(key, least, most).number(least, most, fallback);
    }

    private int integer(String key, int least, int most, int fallback) {
        return inherited(key, least, most).integer(least, most, fallback);
    }

    /** A built-in value that no longer fits is the user's to replace, so the fault is placed in the user's file. */
    private YamlValue inherited(String key, double least, double most) {
        if (!own.has(key) && base.has(key)) {
            double value = base.get(key).number(-1e9, 1e9);
            if (value < least || value > most) {
                throw own.get("like")
                        .error("its " + key + " of " + Numbers.plain(value) + " does not fit your other keys. Add "
                                + key + ", from " + Numbers.plain(least) + " to " + Numbers.plain(most) + ".");
            }
        }
        return value(key);
    }
}
