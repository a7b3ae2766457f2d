package org.merit.pet.nema;

import java.util.Arrays;
import java.util.List;
import org.merit.core.Progress;
import org.merit.pet.phantom.NemaSources;
import org.merit.pet.scan.PromptView;
import org.merit.pet.scan.Scan;
import org.merit.pet.scanner.SinogramLayout;

/**
 * The trues from a 700 mm line. It lies in air, which is what NEMA's five sleeves are extrapolated to.
 *
 * @param profile cps/kBq in each slice, by single-slice rebinning
 */
public record Sensitivity(Estimate cpsPerKBq, List<Double> profile) {
    private static final double TRUES = 100_000;

    public static Sensitivity measure(Rig rig, double offsetMm, Progress progress) {
        Scan scan =
                rig.scan(NemaSources.line(offsetMm), rig.slowly(rig.decays(TRUES, 1), "line " + offsetMm), progress);
        SinogramLayout layout = scan.scanner().layout();
        double perCount = 1000 / Rig.decays(scan.exposure());
        double[] heightsMm = layout.heightsMm();
        double[] profile = new double[2 * layout.rings() - 1];
        for (PromptView view : scan.prompts()) {
            for (int radial = 0; radial < layout.radialBins(); radial++) {
                PromptView.Cursor line = view.line(layout, radial);
                for (int n = 0; n < line.size(); n++) {
                    int count = line.next();
                    profile[
                                    (int) Math.round(2 * heightsMm[line.plane()] / layout.ringPitchMm())
                                            + layout.rings()
                                            - 1] +=
                            perCount * count;
                }
            }
        }
        double prompts = (double) scan.counts().prompts();
        double randoms = scan.singles().randoms(scan.scanner(), scan.exposure()).total();
        return new Sensitivity(
                new Estimate(prompts - randoms, Math.sqrt(prompts)).times(perCount),
                Arrays.stream(profile).boxed().toList());
    }
}
