package org.merit.workflow.nema;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import org.merit.core.InputException;
import org.merit.core.Workers;
import org.merit.core.image.Unit;
import org.merit.core.result.Result;
import org.merit.io.image.ImageOptions;
import org.merit.io.image.Images;
import org.merit.io.image.LoadedImage;
import org.merit.measure.nema.ImageQuality;
import org.merit.measure.nema.Layout;
import org.merit.measure.nema.SmoothedPhantom;
import org.merit.measure.nema.Sphere;

/** {@code merit harmonize earl}: the Gaussian filter that brings a phantom scan's recovery into EARL's bands. */
public final class EarlSmoothing {
    /** Widths are tried in tenths of a millimetre. At 15 mm even a perfect scanner lies below the bands. */
    private static final int MOST_TENTHS = 150;

    private EarlSmoothing() {}

    public static Result run(Path path, ImageOptions options, Fill fill, int standard, Workers workers) {
        if (standard != 1 && standard != 2) {
            throw new InputException("--standard must be 1 or 2, but is " + standard + ".");
        }
        LoadedImage image = Images.readStored(path, options, workers);
        Unit unit = image.volume().unit();
        if (Double.isNaN(fill.ratio()) && (Double.isNaN(fill.sphereKBqPerMl()) || unit != Unit.BQ_PER_ML)) {
            throw new InputException("Recovery needs the phantom's fill, which an image does not hold. Give"
                    + " --sphere-kbq-ml and --background-kbq-ml, or --sphere-ratio.");
        }
        Layout layout = Nema.layout(path, image.volume());
        if (!layout.spheres().stream().allMatch(Sphere::hot)) {
            throw new InputException(
                            "the largest spheres are cold, but EARL's bands are for six hot spheres at about 10"
                                    + " times the background. Fill the phantom so, and scan it again.")
                    .in(path);
        }
        ImageQuality plain = ImageQuality.measure(layout);
        Recovery recovery = Recovery.of(plain, fill, unit);
        double ratio = Double.isNaN(fill.ratio()) ? recovery.truth() / plain.background() : fill.ratio();
        if (ratio <= 1) {
            throw new InputException("--sphere-kbq-ml is no more than the image's background. Check its unit.");
        }
        boolean converted = !Fill.isEarls(ratio);
        SmoothedPhantom phantom = new SmoothedPhantom(layout);
        List<EarlTrial> trials = sweep(
                fwhmMm -> EarlTrial.of(fwhmMm, standard, Recovery.of(phantom.at(fwhmMm), fill, unit), ratio, converted),
                workers);
        Result.Builder result = Nema.start("harmonize earl", "Smoothing for EARL " + standard, image, fill)
                .setting("standard", standard);
        NemaWords words = new NemaWords(new NemaTables(layout, plain, fill, recovery));
        words.aboutRecovery().forEach(result::warning);
        words.aboutTheSpheres().forEach(result::warning);
        new EarlReport(trials, standard, ratio, converted).addTo(result);
        return result.section("Regions")
                .add(new NemaPictures(layout, plain, Nema.unit(image)).spheres())
                .build();
    }

    /** Tries a millimetre's widths at a time, until a max is so low that wider filters, which lower it, cannot be best. */
    private static List<EarlTrial> sweep(DoubleFunction<EarlTrial> trial, Workers workers) {
        List<EarlTrial> trials = new ArrayList<>(List.of(trial.apply(0)));
        while (trials.size() <= MOST_TENTHS
                && trials.get(trials.size() - 1).marginOfLowestMax() >= EarlTrial.leastMarginOfInterest(trials)) {
            int first = trials.size();
            trials.addAll(workers.map(10, tenth -> trial.apply((first + tenth) / 10.0)));
        }
        return trials;
    }
}
