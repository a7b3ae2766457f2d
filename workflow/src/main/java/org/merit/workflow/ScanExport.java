package org.merit.workflow;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.io.OutputFiles;
import org.merit.io.pet.SinogramFiles;
import org.merit.pet.reconstruction.ScanReconstructor;
import org.merit.pet.reconstruction.Sinograms;
import org.merit.pet.scan.Scan;
import org.merit.pet.scan.Sinogram;
import org.merit.pet.scanner.SinogramLayout;

/** A scan as STIR takes it: prompts in {@code x.hs}, with {@code x_multiplicative.hs} and {@code x_additive.hs}. */
record ScanExport(Path prompts) {
    Path multiplicative() {
        return beside("_multiplicative.hs");
    }

    Path additive() {
        return beside("_additive.hs");
    }

    void check(SinogramLayout layout, List<Path> inputs) {
        OutputFiles.checkRoom(prompts, (2 * layout.bins() + layout.withoutTof().bins()) * Float.BYTES);
        List.of(prompts, multiplicative(), additive()).forEach(file -> SinogramFiles.checkTarget(file, layout, inputs));
    }

    void write(Scan scan, Workers workers, Progress progress) {
        Sinograms sinograms = new ScanReconstructor(workers).sinograms(scan);
        List<Sinogram> parts = List.of(
                Objects.requireNonNull(sinograms.multiplicative()),
                Objects.requireNonNull(sinograms.additive()),
                sinograms.prompts());
        List<Path> files = List.of(multiplicative(), additive(), prompts);
        for (int n = 0; n < files.size(); n++) {
            SinogramFiles.write(
                    parts.get(n), scan.scanner(), files.get(n), workers, progress.part(n / 3.0, (n + 1) / 3.0));
        }
    }

    /** Where the corrections are, and the frame that they give images in. */
    String describe(Scan scan) {
        return "Its corrections are " + multiplicative() + " and " + additive()
                + ". Images made from them are in the scanner's frame, whose origin is the patient's "
                + Placement.describe(scan.isocentre()) + ".";
    }

    private Path beside(String ending) {
        String name = String.valueOf(prompts.getFileName());
        return prompts.resolveSibling(name.substring(0, name.length() - ".hs".length()) + ending);
    }
}
