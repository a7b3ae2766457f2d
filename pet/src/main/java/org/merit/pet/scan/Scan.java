package org.merit.pet.scan;

import java.util.Collections;
import java.util.List;
import org.merit.core.InputException;
import org.merit.core.Require;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.pet.scanner.Scanner;
import org.merit.pet.scanner.SinogramLayout;

/**
 * One bed position, with what a real scanner would know and no more: no activity image and no scatter sinogram.
 * Positions are in the scanner's frame, which is the patient's moved so that {@code isocentre} is at its origin.
 *
 * @param attenuation per cm, on an aligned grid
 * @param prompts one for each view
 * @param counts for reports; reconstruction does not use it
 */
public record Scan(
        Scanner scanner,
        Exposure exposure,
        double weightKg,
        Vec3 isocentre,
        Volume attenuation,
        BodyOutline outline,
        Singles singles,
        List<PromptView> prompts,
        CountSummary counts) {
    public Scan {
        prompts = List.copyOf(prompts);
        SinogramLayout layout = scanner.layout();
        Require.positive("weight_kg", weightKg);
        if (prompts.size() != layout.views()
                || singles.ofDetector().size() != layout.detectorsPerRing()
                || singles.ofRing().size() != layout.rings()
                || !attenuation.grid().isAligned()) {
            throw new InputException("The scan's parts do not fit its scanner. Simulate it again.");
        }
    }

    /** All that is known of an acquisition whose prompts are kept elsewhere. */
    public static Scan withoutPrompts(
            Scanner scanner,
            Exposure exposure,
            double weightKg,
            Vec3 isocentre,
            Volume attenuation,
            BodyOutline outline,
            Singles singles,
            CountSummary counts) {
        List<PromptView> none = Collections.nCopies(scanner.layout().views(), PromptView.empty(scanner.layout()));
        return new Scan(scanner, exposure, weightKg, isocentre, attenuation, outline, singles, none, counts);
    }
}
