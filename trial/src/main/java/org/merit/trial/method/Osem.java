package org.merit.trial.method;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.merit.core.InputException;
import org.merit.core.Numbers;
import org.merit.core.Progress;
import org.merit.core.image.Volume;
import org.merit.pet.beds.BedReconstructor;
import org.merit.pet.beds.BedScans;
import org.merit.pet.reconstruction.Reconstruction;
import org.merit.pet.reconstruction.RelativeDifferencePrior;
import org.merit.pet.reconstruction.ScanReconstructor;
import org.merit.pet.scan.BodyOutline;
import org.merit.pet.scan.Scan;

/** Merit's own reconstruction. */
public record Osem(Reconstruction reconstruction) implements Method.FromScan {
    @Override
    public Volume apply(Scan scan, ScanReconstructor reconstructor) {
        check(scan.outline());
        return reconstructor.reconstruct(scan, reconstruction, Progress.NONE);
    }

    /** The joined image of several bed positions. */
    public Volume apply(BedScans scans, BedReconstructor reconstructor) {
        check(scans.widest());
        return reconstructor.reconstruct(scans, reconstruction, Progress.NONE);
    }

    private void check(BodyOutline outline) {
        Double radiusMm = reconstruction.fovRadiusMm();
        if (radiusMm != null) {
            outline.beyond(radiusMm).ifPresent(fault -> {
                throw new InputException(fault);
            });
        }
    }

    @Override
    public Map<String, Object> settings() {
        Map<String, Object> settings = new LinkedHashMap<>();
        settings.put("iterations", reconstruction.iterations());
        settings.put("subsets", reconstruction.subsets());
        settings.put("tof", reconstruction.tof());
        settings.put("psf_fwhm_mm", reconstruction.psfFwhmMm());
        RelativeDifferencePrior prior = reconstruction.prior();
        if (prior != null) {
            settings.put("prior", new TreeMap<>(Map.of("beta", prior.beta(), "gamma", prior.gamma())));
        }
        settings.put("post_filter_fwhm_mm", reconstruction.postFilterFwhmMm());
        Double radiusMm = reconstruction.fovRadiusMm();
        if (radiusMm != null) {
            settings.put("fov_radius_mm", radiusMm);
        }
        return Map.of("reconstruct", settings);
    }

    @Override
    public String description() {
        List<String> parts = new ArrayList<>();
        parts.add("OSEM (iterations " + reconstruction.iterations() + ", subsets " + reconstruction.subsets() + ")");
        parts.add(reconstruction.tof() ? "TOF" : "no TOF");
        parts.add(
                reconstruction.psfFwhmMm() > 0
                        ? "PSF " + Numbers.rounded(reconstruction.psfFwhmMm(), 3) + " mm"
                        : "no PSF");
        RelativeDifferencePrior prior = reconstruction.prior();
        if (prior != null) {
            parts.add("relative difference prior with beta " + Numbers.plain(prior.beta()) + " and gamma "
                    + Numbers.plain(prior.gamma()));
        }
        if (reconstruction.postFilterFwhmMm() > 0) {
            parts.add(new Gaussian(reconstruction.postFilterFwhmMm()).description());
        }
        return String.join(", ", parts);
    }
}
