package org.merit.pet.scanner;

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
        double voxelMm) {
    public Scanner {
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
