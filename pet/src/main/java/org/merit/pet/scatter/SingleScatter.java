package org.merit.pet.scatter;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.merit.core.Workers;
import org.merit.core.image.Resampling;
import org.merit.core.image.Volume;
import org.merit.pet.scanner.EnergyWindow;
import org.merit.pet.scanner.SinogramLayout;
import org.merit.pet.scanner.TofBins;

/**
 * Watson's single scatter simulation, with TOF, between the coarse detectors of each coarse ring.
 *
 * <p>For detectors A and B it sums, over points S, {@code matter_S Omega_A Omega_B p(theta) (I_A + I_B)}: {@code p} is
 * the accepted Klein-Nishina chance, and {@code I_A} the activity on the ray to A, attenuated at 511 keV along that ray
 * and at the scattered energy along the other. Times the squared diameter, this is in the units of a line integral.
 * For timing, each ray's activity is put at two places that keep its mean and variance.
 */
public final class SingleScatter {
    private static final int CELLS = 128;

    private final Medium medium;
    private final SinogramLayout layout;
    private final Compton compton;
    private final float[] matter;
    private final float cellsPerMm;

    /** For each cell of apparent positions, its share in each TOF bin. */
    private final double[][] shares;

    private final Map<Integer, List<Rays>> raysOfRing = new HashMap<>();
    private long spareBytes;

    /** A model of a medium's matter for one activity after another. It keeps its rays while they fit in so many bytes. */
    public SingleScatter(Medium medium, EnergyWindow window, long keptBytes) {
        this.medium = medium;
        spareBytes = keptBytes;
        layout = medium.layout();
        compton = new Compton(window);
        matter = new float[medium.points().size()];
        for (int n = 0; n < matter.length; n++) {
            matter[n] = (float) (medium.points().get(n).matter() * 4 * layout.radiusMm() * layout.radiusMm());
        }
        cellsPerMm = (float) (CELLS / (4 * layout.radiusMm()));
        TofBins tof = layout.tof();
        shares = new double[CELLS][layout.tofBins()];
        for (int cell = 0; cell < CELLS; cell++) {
            double distanceMm = (cell + 0.5 - (CELLS >> 1)) / cellsPerMm;
            Arrays.setAll(shares[cell], bin -> tof == null ? 1 : tof.share(tof.coordinate(distanceMm), bin));
        }
    }

    public static ScatterSinogram of(Medium medium, EnergyWindow window, Workers workers) {
        return new SingleScatter(medium, window, 0)
                .atDetectors(medium.activity().values(), workers)
                .offsetForInterpolation();
    }

    /** The scatter of an activity, aligned and in the scanner's frame, in place of the medium's own. */
    public ScatterSinogram of(Volume activity, Workers workers) {
        return atDetectors(Resampling.byOverlap(activity, medium.perCm().grid()).values(), workers)
                .offsetForInterpolation();
    }

    /** The values between the coarse detectors themselves, from the activity in each of the medium's cells. */
    ScatterSinogram atDetectors(float[] activity, Workers workers) {
        Sampling sampling = medium.sampling();
        ScatterSinogram result = new ScatterSinogram(medium.layout(), sampling);
        int count = sampling.detectors();
        double narrowest = Math.PI + 2 * medium.layout().incidence(0);
        int leastApart = Math.max(1, (int) (narrowest / (2 * Math.PI) * count) - 1);
        for (int r = 0; r < sampling.rings(medium.layout()); r++) {
            int ring = r;
            List<Rays> rays = rays(ring, workers);
            List<Rays.Emission> seen = workers.map(count, d -> rays.get(d).emission(activity));
            workers.forEach(count, a -> {
                for (int b = a + leastApart; b < Math.min(count, a + count - leastApart + 1); b++) {
                    float[] cells = positions(seen.get(a), seen.get(b));
                    result.set(a, b, ring, binned(cells, false));
                    result.set(b, a, ring, binned(cells, true));
                }
            });
        }
        return result;
    }

    private List<Rays> rays(int ring, Workers workers) {
        List<Rays> kept = raysOfRing.get(ring);
        if (kept != null) {
            return kept;
        }
        Sampling sampling = medium.sampling();
        List<Rays> rays = workers.map(sampling.detectors(), d -> new Rays(medium, sampling.position(layout, ring, d)));
        long bytes = rays.stream().mapToLong(Rays::bytes).sum();
        if (bytes <= spareBytes) {
            spareBytes -= bytes;
            raysOfRing.put(ring, rays);
        }
        return rays;
    }

    /** The scatter between two detectors by its apparent position, which rises towards B. */
    private float[] positions(Rays.Emission seenA, Rays.Emission seenB) {
        Rays a = seenA.rays();
        Rays b = seenB.rays();
        float[] cells = new float[CELLS];
        for (int n = 0; n < matter.length; n++) {
            float cosine = -(a.x[n] * b.x[n] + a.y[n] * b.y[n] + a.z[n] * b.z[n]);
            if (cosine > compton.leastCosine) {
                int place = Compton.place(cosine);
                float half = matter[n] * a.solidAngle[n] * b.solidAngle[n] * compton.accepted[place] / 2;
                float fromA = half * seenA.integral()[n] * Compton.survival(b.path[n] * compton.hardening[place]);
                float fromB = half * seenB.integral()[n] * Compton.survival(a.path[n] * compton.hardening[place]);
                float pointMm = (a.lengthMm[n] - b.lengthMm[n]) / 2;
                cells[cell(pointMm - seenA.nearMm()[n])] += fromA;
                cells[cell(pointMm - seenA.farMm()[n])] += fromA;
                cells[cell(pointMm + seenB.nearMm()[n])] += fromB;
                cells[cell(pointMm + seenB.farMm()[n])] += fromB;
            }
        }
        return cells;
    }

    private int cell(float distanceMm) {
        return Math.max(0, Math.min(CELLS - 1, (int) (distanceMm * cellsPerMm + (CELLS >> 1))));
    }

    private double[] binned(float[] cells, boolean reversed) {
        double[] bins = new double[layout.tofBins()];
        for (int cell = 0; cell < CELLS; cell++) {
            double value = cells[reversed ? CELLS - 1 - cell : cell];
            for (int bin = 0; value > 0 && bin < bins.length; bin++) {
                bins[bin] += value * shares[cell][bin];
            }
        }
        return bins;
    }
}
