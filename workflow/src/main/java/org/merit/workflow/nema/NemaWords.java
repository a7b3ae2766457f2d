package org.merit.workflow.nema;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.merit.core.Numbers;
import org.merit.measure.nema.ImageQuality;
import org.merit.measure.nema.ImageQuality.Reading;
import org.merit.measure.nema.Layout;

/** The answer in sentences, and the reason for every figure that is missing or doubtful. */
record NemaWords(NemaTables found) {
    List<String> answer() {
        ImageQuality quality = found.quality();
        Reading small = quality.spheres().get(0);
        Reading large = quality.spheres().get(5);
        double ratio = found.fill().ratio();
        List<String> answer = new ArrayList<>();
        answer.add(
                Double.isNaN(ratio)
                        ? "The six spheres were found. The 10 mm sphere measures "
                                + Numbers.rounded(small.mean() / small.background(), 3)
                                + " times the background, and the 37 mm sphere "
                                + Numbers.rounded(large.mean() / large.background(), 3) + " times."
                        : "Contrast recovery is " + percent(small.contrastRecovery(ratio)) + " in the 10 mm sphere and "
                                + percent(large.contrastRecovery(ratio)) + " in the "
                                + (large.sphere().hot() ? "" : "cold ") + "37 mm sphere.");
        answer.add("Background variability is " + percent(small.variability()) + " at 10 mm and "
                + percent(large.variability()) + " at 37 mm."
                + (quality.lungResiduals().isEmpty()
                        ? ""
                        : " The lung residual is " + percent(quality.lungResidual()) + "."));
        if (found.recovery().known() && isEarlFill()) {
            answer.add("For recovery, " + found.recovery().tally("EARL 1") + ", and "
                    + found.recovery().tally("EARL 2") + ".");
        }
        return answer;
    }

    List<String> warnings() {
        List<String> warnings = new ArrayList<>(aboutTheFill());
        Layout layout = found.layout();
        warnings.addAll(aboutTheSpheres());
        String apart = layout.spheres().stream()
                .filter(sphere -> layout.circle(sphere).z() != layout.planeZ())
                .map(sphere -> Numbers.plain(sphere.diameterMm()))
                .collect(Collectors.joining(", "));
        if (!apart.isEmpty()) {
            warnings.add(
                    "The spheres' centres are not in one slice, as NEMA asks. These were measured on their own slices: "
                            + apart + " mm.");
        }
        if (layout.lung().isEmpty()) {
            warnings.add("There is no lung residual, because no cold insert was found in the middle of the phantom.");
        }
        return warnings;
    }

    List<String> aboutTheSpheres() {
        List<String> warnings = new ArrayList<>();
        for (Reading reading : found.quality().spheres()) {
            String name = "The " + Numbers.plain(reading.sphere().diameterMm()) + " mm sphere";
            if (!reading.sphere().visible()) {
                warnings.add(
                        name
                                + " does not stand out from the noise. Its regions were placed from the other spheres: check the picture.");
            } else if (reading.uptake().reachedLimit()) {
                warnings.add(name
                        + "'s A50 region runs on into noise or a filling tube, and was cut 8 mm outside the sphere.");
            }
        }
        return warnings;
    }

    private List<String> aboutTheFill() {
        List<String> warnings = new ArrayList<>();
        Recovery recovery = found.recovery();
        double ratio = found.fill().ratio();
        if (Double.isNaN(ratio)) {
            warnings.add(
                    "The hot spheres have no contrast recovery" + (recovery.known() ? "" : " and no EARL recovery")
                            + ", because an image does not say how the phantom was filled. Give --sphere-ratio, or --sphere-kbq-ml and --background-kbq-ml.");
        }
        if (recovery.known() && !isEarlFill()) {
            warnings.add(
                    "EARL's bands are for six hot spheres at about 10 times the background. With this fill they are no test of the scanner.");
        }
        warnings.addAll(aboutRecovery());
        return warnings;
    }

    List<String> aboutRecovery() {
        List<String> warnings = new ArrayList<>();
        Recovery recovery = found.recovery();
        double ratio = found.fill().ratio();
        if (recovery.known() && !recovery.absolute()) {
            warnings.add(
                    "Recovery is relative to the ratio times the measured background, so it leaves out the scanner's calibration."
                            + " EARL's own test needs --sphere-kbq-ml and an image in Bq/ml (add --units bq/ml if its file does not say).");
        }
        Reading largestHot =
                found.quality().spheres().get(found.layout().spheres().get(5).hot() ? 5 : 3);
        double contrast = largestHot.contrastRecovery(ratio);
        if (contrast > 1.15 || contrast < 0.4) {
            warnings.add("A contrast recovery of " + percent(contrast)
                    + " in the largest hot sphere is unlikely. Check the fill's ratio.");
        }
        double calibration = found.calibration();
        if (Math.abs(calibration - 1) > 0.1) {
            warnings.add("The background measures " + percent(calibration)
                    + " of its stated concentration. Check the calibration, and that"
                    + " the concentrations are in kBq/ml at the time that the image is decay-corrected to.");
        }
        return warnings;
    }

    private boolean isEarlFill() {
        return found.layout().spheres().get(5).hot()
                && Fill.isEarls(found.fill().ratio());
    }

    private static String percent(double share) {
        return String.format(Locale.ROOT, "%.1f%%", 100 * share);
    }
}
