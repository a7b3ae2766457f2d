package org.merit.bench;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.merit.core.Workers;
import org.merit.core.image.Mask;
import org.merit.io.image.ImageOptions;
import org.merit.io.image.Images;
import org.merit.io.image.LoadedImage;
import org.merit.io.mask.MaskOptions;
import org.merit.io.mask.Masks;
import org.merit.measure.radiomics.Radiomics;
import org.merit.measure.radiomics.RadiomicsSettings;
import org.merit.measure.radiomics.filter.LaplacianOfGaussian;
import org.merit.measure.radiomics.filter.Padding;
import org.merit.measure.radiomics.filter.Pooling;
import org.merit.measure.radiomics.filter.SeparableWavelet;
import org.merit.measure.radiomics.filter.Wavelet;

/** Times the reading of an image and its mask, and their features, on one thread of a warm JVM. */
public final class RadiomicsBench {
    private static final List<String> SIZES = List.of("small", "medium", "large");
    /** Code that runs once a region is fully compiled only after thousands of regions. */
    private static final double FIRST_WARM_UP_SECONDS = 12;

    private static final double WARM_UP_SECONDS = 1.5;
    private static final double BATCH_SECONDS = 0.3;
    private static final int BATCHES = 5;

    private RadiomicsBench() {}

    /**
     * The argument is the folder of inputs. Each line gives the work, the input, the number of features, and the CPU
     * seconds of a call. Those are the whole process's, so they include the garbage collector and any late compiling.
     */
    public static void main(String[] args) {
        Path folder = Path.of(args[0]);
        secondsPerCall(folder, "large", RadiomicsSettings.DEFAULT, WARM_UP_SECONDS);
        secondsPerCall(folder, "small", RadiomicsSettings.DEFAULT, FIRST_WARM_UP_SECONDS);
        time("plain", folder, RadiomicsSettings.builder().autocorrelation(false).build());
        time("moran", folder, RadiomicsSettings.DEFAULT);
        time("filtered", folder, filtered());
    }

    /** A usual study's filters: a Laplacian of Gaussian, and the eight bands of a wavelet. */
    private static RadiomicsSettings filtered() {
        RadiomicsSettings.Builder settings = RadiomicsSettings.builder()
                .filter("log3", new LaplacianOfGaussian(3, 3, LaplacianOfGaussian.CUTOFF_SIGMAS, Padding.MIRROR));
        for (String bands : List.of("LLL", "LLH", "LHL", "LHH", "HLL", "HLH", "HHL", "HHH")) {
            settings.filter(bands, new SeparableWavelet(Wavelet.COIF1, bands, 1, Pooling.NONE, Padding.MIRROR));
        }
        return settings.build();
    }

    private static void time(String work, Path folder, RadiomicsSettings settings) {
        SIZES.forEach(size -> secondsPerCall(folder, size, settings, WARM_UP_SECONDS));
        for (String size : SIZES) {
            double[] seconds = new double[BATCHES];
            Arrays.setAll(seconds, batch -> secondsPerCall(folder, size, settings, BATCH_SECONDS));
            Arrays.sort(seconds);
            System.out.println(work + " " + size + " " + call(folder, size, settings) + " " + seconds[BATCHES / 2]);
        }
    }

    /** The process's clock ticks every 10 ms, so calls are timed in batches. */
    private static double secondsPerCall(Path folder, String size, RadiomicsSettings settings, double atLeastSeconds) {
        long start = Timed.cpuNanos();
        int calls = 0;
        double seconds = 0;
        while (seconds < atLeastSeconds) {
            for (int more = 1 + calls / 4; more > 0; more--) {
                call(folder, size, settings);
                calls++;
            }
            seconds = (Timed.cpuNanos() - start) / 1e9;
        }
        return seconds / calls;
    }

    /** The number of features that are defined. */
    private static long call(Path folder, String size, RadiomicsSettings settings) {
        LoadedImage image = Images.read(folder.resolve(size + "_image.nii"), ImageOptions.NONE, Workers.ONE);
        Mask mask = Masks.read(
                        folder.resolve(size + "_mask.nii"), image, MaskOptions.NONE, Workers.ONE, System.err::println)
                .get(0);
        return Radiomics.features(image.volume(), mask, settings, Workers.ONE).stream()
                .filter(feature -> feature.reason() == null)
                .count();
    }
}
