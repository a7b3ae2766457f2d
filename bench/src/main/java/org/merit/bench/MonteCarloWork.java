package org.merit.bench;

import java.nio.file.Path;
import java.util.Locale;
import org.merit.core.Progress;
import org.merit.core.Seed;
import org.merit.core.Workers;
import org.merit.core.image.Vec3;
import org.merit.io.pet.ScannerFiles;
import org.merit.pet.montecarlo.MonteCarlo;
import org.merit.pet.montecarlo.Scene;
import org.merit.pet.montecarlo.Source;
import org.merit.pet.montecarlo.Tally;
import org.merit.pet.phantom.NemaSources;
import org.merit.pet.phantom.Patient;
import org.merit.pet.phantom.TestObjects;
import org.merit.pet.scan.Isotope;

/** The work of {@code montecarlo.cc}, on one thread: a NEMA phantom in the mCT, from decays to coincidences. */
public final class MonteCarloWork {
    private MonteCarloWork() {}

    /** The arguments are {@code image-quality} or {@code scatter}, the decays and a scanner. It prints as the peer does. */
    public static void main(String[] args) {
        boolean line = args[0].equals("scatter");
        double decays = Double.parseDouble(args[1]);
        double bq = line ? 1e5 : 5e7;
        Patient phantom = line ? NemaSources.scatter() : TestObjects.nemaImageQuality(2, 4);
        Vec3 shift = phantom.isocentre().times(-1);
        Scene scene = new Scene(
                Source.voxels(phantom.activity().moved(shift)),
                phantom.attenuation().moved(shift),
                Isotope.F18);

        MonteCarlo engine = new MonteCarlo(ScannerFiles.resolve(args[2], Path.of("")));
        engine.efficiency(Workers.ONE);

        long before = Timed.cpuNanos();
        Tally tally = engine.run(scene, bq, decays / bq, new Seed(1), pair -> {}, Workers.ONE, Progress.NONE);
        System.out.printf(
                Locale.ROOT,
                "cpu_s=%.3f decays=%.0f singles=%d trues=%d scatter=%d randoms=%d%n",
                (Timed.cpuNanos() - before) / 1e9,
                (double) tally.positrons() / Isotope.F18.positronFraction(),
                tally.singles(),
                tally.trues(),
                tally.scattered(),
                tally.randoms());
    }
}
