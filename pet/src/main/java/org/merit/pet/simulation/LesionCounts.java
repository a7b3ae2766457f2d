package org.merit.pet.simulation;

import java.util.List;
import org.merit.core.Progress;
import org.merit.core.Seed;
import org.merit.core.Workers;
import org.merit.core.image.Unit;
import org.merit.core.image.Volume;
import org.merit.pet.phantom.Patient;
import org.merit.pet.scan.CountSummary;
import org.merit.pet.scan.PromptView;
import org.merit.pet.scan.Scan;
import org.merit.pet.scanner.SinogramLayout;

/**
 * Puts lesions into a measured scan. They alone go through the model of the scan's own scanner, with its exposure and
 * weight, and their Poisson counts, true and scattered, are added to its prompts. The measured randoms and dead time
 * stay as they are: a lesion holds far too little of the body's activity to change them.
 */
public final class LesionCounts {
    private LesionCounts() {}

    /**
     * The scan with the counts of the activity that one body has beyond another.
     *
     * @param simulator of the scan's scanner
     * @param without the scan's patient, with its attenuation, in the patient's frame
     * @param with the same with lesions added
     */
    public static Scan add(
            Scan measured, Patient without, Patient with, Simulator simulator, Seed seed, Workers workers) {
        Volume added = Volume.zeros(with.activity().grid(), Unit.SUV);
        float[] values = added.values();
        for (int at = 0; at < values.length; at++) {
            values[at] = with.activity().values()[at] - without.activity().values()[at];
        }
        if (added.sum() == 0) {
            return measured;
        }
        Patient lesions = new Patient(
                added, without.attenuation(), with.labels(), with.lesions(), measured.weightKg(), measured.isocentre());
        Scan extra = simulator
                .simulate(lesions, List.of(new Acquisition(measured.exposure(), seed)), workers, Progress.NONE)
                .get(0);
        SinogramLayout layout = measured.scanner().layout();
        CountSummary before = measured.counts();
        return new Scan(
                measured.scanner(),
                measured.exposure(),
                measured.weightKg(),
                measured.isocentre(),
                measured.attenuation(),
                measured.outline(),
                measured.singles(),
                workers.map(
                        layout.views(),
                        view -> sum(
                                measured.prompts().get(view), extra.prompts().get(view), layout)),
                new CountSummary(
                        before.prompts() + extra.counts().prompts(),
                        before.trues() + extra.counts().trues(),
                        before.scatter() + extra.counts().scatter(),
                        before.randoms()));
    }

    private static PromptView sum(PromptView first, PromptView second, SinogramLayout layout) {
        PromptView.Builder sum = new PromptView.Builder(layout);
        int tofBins = layout.tofBins();
        int[] counts = new int[layout.planes() * tofBins];
        for (int radial = 0; radial < layout.radialBins(); radial++) {
            for (PromptView view : List.of(first, second)) {
                PromptView.Cursor line = view.line(layout, radial);
                for (int left = line.size(); left > 0; left--) {
                    int count = line.next();
                    counts[line.plane() * tofBins + line.tofBin()] += count;
                }
            }
            for (int bin = 0; bin < counts.length; bin++) {
                if (counts[bin] > 0) {
                    sum.add(bin / tofBins, bin % tofBins, counts[bin]);
                    counts[bin] = 0;
                }
            }
            sum.endLine();
        }
        return sum.build();
    }
}
