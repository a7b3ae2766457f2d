package org.merit.pet.reconstruction;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.merit.core.Workers;
import org.merit.core.image.Volume;
import org.merit.pet.projector.LineBins;
import org.merit.pet.scan.PromptView;
import org.merit.pet.scan.Scan;
import org.merit.pet.scatter.ScatterSinogram;

/** The terms m and b of one scan's mean prompts, {@code scale m (P x + b)}, for work that makes no image. */
public final class LineTerms {
    private final Scan scan;
    private final ScanFactors factors;
    private final ScanData data;

    /** The term b along one line. */
    @FunctionalInterface
    public interface LineBackground {
        float get(int tofBin, int plane);
    }

    private LineTerms(Scan scan, ScanFactors factors, ScatterSinogram scatter) {
        this.scan = scan;
        this.factors = factors;
        data = new ScanData(scan, true, factors, scatter);
    }

    /** The terms that reconstruction uses, with its estimate of scatter. It keeps what a patient's scans share. */
    public static Function<Scan, LineTerms> estimated(Workers workers) {
        return new Function<>() {
            private @Nullable ScanFactors factors;
            private @Nullable ScatterEstimate estimate;

            @Override
            public LineTerms apply(Scan scan) {
                if (factors == null || estimate == null || !factors.fit(scan)) {
                    factors = new ScanFactors(scan, workers);
                    estimate = new ScatterEstimate(scan, factors, workers);
                }
                return new LineTerms(scan, factors, estimate.of(scan, workers));
            }
        };
    }

    /** The terms for scans like {@code first}, whose attenuation and scatter are known. */
    public static Function<Scan, LineTerms> known(
            Scan first, Volume attenuation, ScatterSinogram scatter, Workers workers) {
        ScanFactors factors = new ScanFactors(
                Scan.withoutPrompts(
                        first.scanner(),
                        first.exposure(),
                        first.weightKg(),
                        first.isocentre(),
                        attenuation,
                        first.outline(),
                        first.singles(),
                        first.counts()),
                workers);
        return scan -> new LineTerms(scan, factors, scatter);
    }

    /** The counts per SUV millimetre in a bin whose factor is 1. */
    public double scale() {
        return data.scale();
    }

    /** Sets bins without TOF to a line's m, and says whether the line can be detected. */
    public boolean factors(int view, int radial, LineBins out) {
        factors.read(view, radial, out);
        return factors.normalisation().line(view, radial) > 0;
    }

    public PromptView.Cursor prompts(int view, int radial) {
        return scan.prompts().get(view).line(scan.scanner().layout(), radial);
    }

    /** It is valid until its thread asks for another. */
    public LineBackground background(int view, int radial) {
        return data.new Background(view, radial)::get;
    }

    /** Sets every bin to a line's b. */
    public void background(int view, int radial, LineBins out) {
        ScanData.Background line = data.new Background(view, radial);
        int bins = data.layout().tofBins();
        int planes = data.layout().planes();
        for (int bin = 0; bin < bins; bin++) {
            for (int plane = 0; plane < planes; plane++) {
                out.set(bin, plane, line.get(bin, plane));
            }
        }
    }
}
