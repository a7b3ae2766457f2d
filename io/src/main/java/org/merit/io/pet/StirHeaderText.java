package org.merit.io.pet;

import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.merit.core.Numbers;
import org.merit.pet.scanner.Scanner;
import org.merit.pet.scanner.Segment;
import org.merit.pet.scanner.SinogramLayout;
import org.merit.pet.scanner.TofBins;

/** Describes a scanner's sinogram to STIR, but for the lines on how its numbers are stored. */
final class StirHeaderText {
    private final StringBuilder text = new StringBuilder();

    private StirHeaderText() {}

    static String of(Scanner scanner, boolean withTof) {
        StirHeaderText header = new StirHeaderText();
        header.text
                .append("!INTERFILE :=\n")
                .append(
                        scanner.calibrated()
                                ? SinogramHeader.SUV_NOTE + Numbers.rounded(scanner.voxelMm(), 9) + "\n"
                                : "")
                .append("""
                !imaging modality := PT
                originating system := Userdefined
                !version of keys := STIR6.0
                !GENERAL DATA :=
                !GENERAL IMAGE DATA :=
                !type of data := PET
                !PET STUDY (General) :=
                !PET data type := Emission
                applied corrections := {None}
                """);
        header.axes(withTof ? scanner.layout() : scanner.layout().withoutTof());
        header.scanner(scanner);
        header.number("number of energy windows", 1);
        header.number("energy window lower level[1]", scanner.energy().lowKeV());
        header.number("energy window upper level[1]", scanner.energy().highKeV());
        return header.text + "number of time frames := 1\n!END OF INTERFILE :=\n";
    }

    private void axes(SinogramLayout layout) {
        number("number of dimensions", layout.hasTof() ? 5 : 4);
        if (layout.hasTof()) {
            axis(5, "timing positions", layout.tofBins());
        }
        axis(4, "segment", layout.segments().size());
        axis(3, "view", layout.views());
        axis(2, "axial coordinate", list(layout, Segment::planes));
        axis(1, "tangential coordinate", layout.radialBins());
        if (layout.hasTof()) {
            number("TOF mashing factor", 1);
        }
        line("minimum ring difference per segment", list(layout, Segment::minRingDifference));
        line("maximum ring difference per segment", list(layout, Segment::maxRingDifference));
    }

    /** Only the sum of the inner radius and the depth of interaction places the lines, so it is all given as radius. */
    private void scanner(Scanner scanner) {
        SinogramLayout layout = scanner.layout();
        text.append("Scanner parameters :=\nScanner type := Userdefined\n");
        number(StirScanner.RINGS, layout.rings());
        number(StirScanner.DETECTORS, layout.detectorsPerRing());
        number(StirScanner.DIAMETER, layout.radiusMm() / 5);
        number(StirScanner.DEPTH, 0);
        number(StirScanner.PITCH, layout.ringPitchMm() / 10);
        number(StirScanner.BIN_SIZE, scanner.voxelMm() / 10);
        number(
                "View offset (degrees)",
                layout.viewOffsetDegrees() + StirScanner.extraTurnDegrees(layout.detectorsPerRing(), layout.views()));
        number("Maximum number of non-arc-corrected bins", layout.radialBins());
        number("Default number of arc-corrected bins", layout.radialBins());
        number("Energy resolution", scanner.energy().resolution());
        number("Reference energy (in keV)", 511);
        TofBins tof = layout.tof();
        if (tof != null) {
            number(StirScanner.TOF_BINS, tof.count());
            number(StirScanner.TOF_WIDTH, tof.widthPs());
            number(StirScanner.TOF_FWHM, tof.fwhmPs());
        }
        // The blocks' pattern is in the multiplicative sinogram, and blocks of one crystal fit every ring.
        for (String group : List.of("blocks per bucket", "crystals per block", "crystals per singles unit")) {
            number("Number of " + group + " in transaxial direction", 1);
            number("Number of " + group + " in axial direction", 1);
        }
        text.append("End scanner parameters :=\n");
    }

    private static String list(SinogramLayout layout, ToIntFunction<Segment> figure) {
        return layout.segments().stream()
                .map(segment -> String.valueOf(figure.applyAsInt(segment)))
                .collect(Collectors.joining(",", "{", "}"));
    }

    private void axis(int index, String label, Object size) {
        line("matrix axis label [" + index + "]", label);
        line("!matrix size [" + index + "]", size);
    }

    private void number(String key, double value) {
        line(key, Numbers.rounded(value, 9));
    }

    private void line(String key, Object value) {
        text.append(key).append(" := ").append(value).append('\n');
    }
}
