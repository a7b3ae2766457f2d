package org.merit.workflow.validation;

import java.util.HashMap;
import java.util.Map;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.image.Resampling;
import org.merit.core.image.Volume;
import org.merit.measure.nema.ImageQuality;
import org.merit.measure.nema.Layout;
import org.merit.pet.nema.Estimate;
import org.merit.pet.nema.Figure;
import org.merit.pet.nema.Measurements.ImageProtocol;
import org.merit.pet.nema.Rig;
import org.merit.pet.phantom.NemaSources;
import org.merit.pet.phantom.Patient;
import org.merit.pet.phantom.TestObjects;
import org.merit.pet.reconstruction.ScanReconstructor;
import org.merit.pet.scan.Exposure;
import org.merit.pet.scan.Scan;
import org.merit.pet.scanner.Scanner;
import org.merit.pet.simulation.Acquisition;

/**
 * The image-quality phantom, scanned, reconstructed and measured. The regions are found on the phantom itself, so that
 * noise cannot move them.
 *
 * @param shortened whether the effort allowed less than the protocol's duration
 */
record ImageTest(
        Volume image,
        Layout layout,
        ImageQuality quality,
        double ratio,
        double durationS,
        boolean shortened,
        double trues) {
    private static final double TRUES = 2e6;

    /** Roughly the share of the trues that get out of the phantom. */
    private static final double TRANSMISSION = 0.16;

    private static final double SIMULATING = 0.6;

    /** From the phantom's outer wall to the axis, with a margin. */
    private static final double RADIUS_MM = 165;

    static ImageTest measure(Rig rig, ImageProtocol protocol, Progress progress) {
        Scanner scanner = rig.scanner();
        if (scanner.fovRadiusMm() < RADIUS_MM) {
            throw new InputException("its phantom is wider than the scanner's field.");
        }
        Patient phantom = TestObjects.nemaImageQuality(
                Math.max(1, scanner.resolutionFwhmMm() / 3), protocol.sphereRatio(), protocol.coldSpheres());
        Layout layout = Layout.find(Resampling.byOverlap(phantom.activity(), scanner.imageGrid()));
        double mbq = protocol.backgroundKBqPerMl() * phantom.weightKg();
        double allowedS = rig.decays(TRUES, TRANSMISSION * Math.max(1, NemaSources.LENGTH_MM / scanner.axialFovMm()))
                / (1e6 * mbq);
        double durationS = Math.min(protocol.durationS(), allowedS);
        Scan scan = rig.scan(
                phantom,
                new Acquisition(new Exposure(mbq, 0, durationS, 0), rig.seed().derive("image")),
                progress.part(0, SIMULATING));
        Volume image = new ScanReconstructor(rig.workers())
                .reconstruct(scan, protocol.reconstruction(), progress.part(SIMULATING, 1));
        return new ImageTest(
                image,
                layout,
                ImageQuality.measure(layout, image),
                protocol.sphereRatio(),
                durationS,
                durationS < protocol.durationS(),
                scan.counts().trues());
    }

    /**
     * A sphere's mean is taken to vary as the background circles of its size do, and more where it is hotter. A
     * shortened scan gives no variability, since that is mostly its noise.
     */
    Map<Figure, Estimate> figures() {
        Map<Figure, Estimate> figures = new HashMap<>();
        for (ImageQuality.Reading reading : quality.spheres()) {
            int mm = (int) Math.round(reading.sphere().diameterMm());
            double error = reading.variability()
                    * Math.sqrt(reading.mean() / reading.background())
                    / (reading.sphere().hot() ? ratio - 1 : 1);
            figures.put(Figure.contrast(mm), new Estimate(reading.contrastRecovery(ratio), error).times(100));
            figures.put(Figure.variability(mm), new Estimate(shortened ? Double.NaN : 100 * reading.variability()));
        }
        figures.put(Figure.LUNG, new Estimate(100 * quality.lungResidual()));
        figures.put(Figure.SUV, new Estimate(quality.background()));
        return figures;
    }
}
