package org.merit.pet.scanner;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Require;
import org.merit.core.image.Grid;

/**
 * A cylindrical PET scanner: its geometry, and the measured figures that simulation is calibrated to.
 *
 * @param resolutionFwhmMm NEMA transaxial resolution near the axis
 * @param axialResolutionFwhmMm NEMA axial resolution near the axis
 * @param sensitivityCpsPerKBq NEMA sensitivity
 * @param scatterFraction NEMA scatter fraction
 * @param coincidenceWindowNs the full window, {@code 2 tau}
 * @param imageSize voxels across the default image
 * @param calibrated whether its counts are known to follow its sensitivity, so that its images are in SUV
 * @param deadTimeNs how long a module of crystals is blind after each single, in the Monte Carlo engine
 * @param normalisation what was measured for one scan's detector, or null to assume the usual pattern
 */
public record Scanner(
        String name,
        SinogramLayout layout,
        Blocks transaxialBlocks,
        Blocks axialBlocks,
        double crystalDepthMm,
        double resolutionFwhmMm,
        double axialResolutionFwhmMm,
        double sensitivityCpsPerKBq,
        double scatterFraction,
        EnergyWindow energy,
        double coincidenceWindowNs,
        int imageSize,
        double voxelMm,
        boolean calibrated,
        double deadTimeNs,
        @Nullable Normalisation normalisation) {
    /** Calibrated to the Biograph mCT's peak noise-equivalent count rate. */
    public static final double USUAL_DEAD_TIME_NS = 800;

    public Scanner {
        Require.between("The dead time in ns", deadTimeNs, 0, 10_000);
        if (normalisation != null && !normalisation.fits(layout)) {
            throw new InputException("The scan's normalisation does not fit its scanner. Simulate it again.");
        }
        Require.between("The crystal depth in mm", crystalDepthMm, 1, 100);
        Require.between("The resolution in mm", resolutionFwhmMm, nonCollinearityFwhmMm(layout), 20);
        Require.between("The axial resolution in mm", axialResolutionFwhmMm, nonCollinearityFwhmMm(layout), 20);
        Require.between("The sensitivity in cps/kBq", sensitivityCpsPerKBq, 0.01, 1000);
        Require.between("The scatter fraction", scatterFraction, 0, 0.8);
        Require.between("The coincidence window in ns", coincidenceWindowNs, 0, 50);
        Require.between("The image size", imageSize, 8, 1024);
        Require.between("The voxel size in mm", voxelMm, 0.2, 20);
        if (layout.detectorsPerRing() % (2 * layout.views()) != 0 && layout.viewMashing() < 2) {
            throw new InputException(layout.detectorsPerRing() + " detectors in a ring cannot give " + layout.views()
                    + " views. Use half as many views as detectors, or a quarter or fewer.");
        }
    }

    /** With the usual dead time and no measured normalisation. */
    public Scanner(
            String name,
            SinogramLayout layout,
            Blocks transaxialBlocks,
            Blocks axialBlocks,
            double crystalDepthMm,
            double resolutionFwhmMm,
            double axialResolutionFwhmMm,
            double sensitivityCpsPerKBq,
            double scatterFraction,
            EnergyWindow energy,
            double coincidenceWindowNs,
            int imageSize,
            double voxelMm,
            boolean calibrated) {
        this(
                name,
                layout,
                transaxialBlocks,
                axialBlocks,
                crystalDepthMm,
                resolutionFwhmMm,
                axialResolutionFwhmMm,
                sensitivityCpsPerKBq,
                scatterFraction,
                energy,
                coincidenceWindowNs,
                imageSize,
                voxelMm,
                calibrated,
                USUAL_DEAD_TIME_NS,
                null);
    }

    /** A scanner for simulation, which is calibrated by construction. */
    public Scanner(
            String name,
            SinogramLayout layout,
            Blocks transaxialBlocks,
            Blocks axialBlocks,
            double crystalDepthMm,
            double resolutionFwhmMm,
            double axialResolutionFwhmMm,
            double sensitivityCpsPerKBq,
            double scatterFraction,
            EnergyWindow energy,
            double coincidenceWindowNs,
            int imageSize,
            double voxelMm) {
        this(
                name,
                layout,
                transaxialBlocks,
                axialBlocks,
                crystalDepthMm,
                resolutionFwhmMm,
                axialResolutionFwhmMm,
                sensitivityCpsPerKBq,
                scatterFraction,
                energy,
                coincidenceWindowNs,
                imageSize,
                voxelMm,
                true);
    }

    /** The same with a coincidence window of 0. */
    public Scanner withoutRandoms() {
        return with(layout, transaxialBlocks, sensitivityCpsPerKBq, 0, calibrated);
    }

    /**
     * The model for a real Siemens scanner's events. It has no TOF, and its ring starts with a gap, as the mMR's does.
     *
     * @param calibrationFactor the true SUV over the value that the plain model gives, if it has been measured
     */
    public Scanner measured(@Nullable Double calibrationFactor) {
        return with(
                layout.withoutTof(),
                new Blocks(transaxialBlocks.crystals(), transaxialBlocks.gaps(), true),
                sensitivityCpsPerKBq / Objects.requireNonNullElse(calibrationFactor, 1.0),
                coincidenceWindowNs,
                calibrationFactor != null);
    }

    /** Whether it is such a model, whose scans do not record their tracer. */
    public boolean isMeasured() {
        return !calibrated || transaxialBlocks.gapsFirst();
    }

    private Scanner with(SinogramLayout bins, Blocks around, double sensitivity, double windowNs, boolean known) {
        return new Scanner(
                name,
                bins,
                around,
                axialBlocks,
                crystalDepthMm,
                resolutionFwhmMm,
                axialResolutionFwhmMm,
                sensitivity,
                scatterFraction,
                energy,
                windowNs,
                imageSize,
                voxelMm,
                known,
                deadTimeNs,
                normalisation);
    }

    /** The same with both resolutions times a factor, and another scatter fraction. Only the analytic engine reads these. */
    public Scanner varied(double blurFactor, double otherScatterFraction) {
        return new Scanner(
                name,
                layout,
                transaxialBlocks,
                axialBlocks,
                crystalDepthMm,
                blurFactor * resolutionFwhmMm,
                blurFactor * axialResolutionFwhmMm,
                sensitivityCpsPerKBq,
                otherScatterFraction,
                energy,
                coincidenceWindowNs,
                imageSize,
                voxelMm,
                calibrated,
                deadTimeNs,
                normalisation);
    }

    public Scanner withDeadTimeNs(double ns) {
        return with(ns, normalisation);
    }

    public Scanner normalised(@Nullable Normalisation measured) {
        return with(deadTimeNs, measured);
    }

    /** The scanner as it was described, without what was measured for one scan. */
    public Scanner nominal() {
        return normalised(null);
    }

    private Scanner with(double ns, @Nullable Normalisation measured) {
        return new Scanner(
                name,
                layout,
                transaxialBlocks,
                axialBlocks,
                crystalDepthMm,
                resolutionFwhmMm,
                axialResolutionFwhmMm,
                sensitivityCpsPerKBq,
                scatterFraction,
                energy,
                coincidenceWindowNs,
                imageSize,
                voxelMm,
                calibrated,
                ns,
                measured);
    }

    /** The blur from the two photons not leaving exactly back to back: 0.0022 times the ring's diameter. */
    public static double nonCollinearityFwhmMm(SinogramLayout layout) {
        return 0.0022 * 2 * layout.radiusMm();
    }

    /** The default grid for reconstruction, in the scanner's frame. */
    public Grid imageGrid() {
        return layout.imageGrid(imageSize, voxelMm);
    }

    public double axialFovMm() {
        return layout.axialFovMm();
    }

    /** The radius that both the sinogram and the default grid cover. */
    public double fovRadiusMm() {
        return Math.min(layout.fovRadiusMm(), imageSize * voxelMm / 2);
    }
}
