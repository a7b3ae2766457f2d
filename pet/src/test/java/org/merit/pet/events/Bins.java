package org.merit.pet.events;

import org.merit.pet.scan.PromptView;
import org.merit.pet.scan.Scan;
import org.merit.pet.scanner.SinogramLayout;

/** A scan's prompts, in the order of a list's addresses. */
final class Bins {
    private Bins() {}

    static int[] of(Scan scan) {
        SinogramLayout layout = scan.scanner().layout();
        int planes = layout.planes();
        int[] counts = new int[(int) layout.bins()];
        for (int view = 0; view < layout.views(); view++) {
            for (int radial = 0; radial < layout.radialBins(); radial++) {
                PromptView.Cursor line = scan.prompts().get(view).line(layout, radial);
                for (int n = 0; n < line.size(); n++) {
                    int count = line.next();
                    counts[
                            radial
                                    + layout.radialBins()
                                            * (view + layout.views() * (line.plane() + planes * line.tofBin()))] += count;
                }
            }
        }
        return counts;
    }
}
