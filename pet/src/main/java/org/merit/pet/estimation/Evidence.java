package org.merit.pet.estimation;

import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.pet.projector.Columns;
import org.merit.pet.projector.Footprint;
import org.merit.pet.projector.Lanes;
import org.merit.pet.projector.LineBins;
import org.merit.pet.projector.Projected;
import org.merit.pet.projector.Projector;
import org.merit.pet.reconstruction.LineTerms;
import org.merit.pet.scan.PromptView;
import org.merit.pet.scanner.SinogramLayout;
import org.merit.stats.estimation.ScanningLinear;

/**
 * What a scan says of spheres near one point, with the mean counts b of a background as their covariance. A sphere s
 * has the response {@code s' H' (g - b) / b}, so one back projection serves every size and place. Its energy, the sum
 * of {@code (H s)^2 / b}, is projected at that point, and carried elsewhere by the back projection of {@code 1 / b}.
 */
final class Evidence {
    /** The back projection of {@code 1 / b} is smooth, and takes one view in so many. */
    private static final int VIEW_STEP = 3;

    private final LineTerms terms;
    private final Projected background;
    private final List<BlurredSphere> spheres;
    private final Projector projector;
    private final LineSums sums;
    private final LineBins factors;
    private final LineBins weights;
    private final LineBins line;
    private final LineBins spare;
    private final Volume residual;
    private final Volume certainty;

    /** Each sphere's energy over its product with the certainty. */
    private final double[] energies;

    /** The grid and the point are in the scanner's frame. */
    Evidence(
            GaussianModel model,
            LineTerms terms,
            Projected background,
            List<BlurredSphere> spheres,
            Grid grid,
            Vec3 point) {
        SinogramLayout layout = model.scanner().layout();
        this.terms = terms;
        this.background = background;
        this.spheres = spheres;
        projector = model.projector(Footprint.of(grid, (x, y) -> true));
        sums = new LineSums(layout, spheres.size());
        factors = new LineBins(layout.withoutTof());
        weights = new LineBins(layout);
        line = new LineBins(layout);
        spare = new LineBins(layout);
        List<Projected> signals = spheres.stream()
                .map(one -> model.asTheyAre(one.on(grid, point), Workers.ONE).get())
                .toList();
        double[] totals = new double[spheres.size()];
        residual = back(1, (view, radial) -> {
            for (int n = 0; n < totals.length; n++) {
                if (signals.get(n).next(view, radial, line)) {
                    sums.multiply(line, weights, spare);
                    sums.addProducts(n, spare, line);
                    totals[n] += sums.total(n);
                }
            }
            return residuals(view, radial);
        });
        certainty = back(VIEW_STEP, (view, radial) -> weights);
        energies = IntStream.range(0, totals.length)
                .mapToDouble(n -> totals[n] / spheres.get(n).products(residual, certainty, point)[1])
                .toArray();
    }

    /** A sphere's best height above the background, and the objective that this reaches. */
    record Match(Vec3 centre, double height, double objective) {}

    Match match(int sphere, Vec3 centre) {
        double[] products = spheres.get(sphere).products(residual, certainty, centre);
        double energy = terms.scale() * energies[sphere] * products[1];
        return energy > 0
                ? new Match(centre, products[0] / energy, ScanningLinear.objective(products[0], energy))
                : new Match(centre, Double.NaN, 0);
    }

    /** Back-projects what {@code values} makes of each line, for which the factors and the weights, m / b, are set. */
    private Volume back(int viewStep, BiFunction<Integer, Integer, LineBins> values) {
        int[] views = IntStream.iterate(0, view -> view < projector.layout().views(), view -> view + viewStep)
                .toArray();
        Columns image = Columns.zeros(projector.footprint());
        projector.back(views, image, Workers.ONE, (view, from, to, target) -> {
            for (int radial = from; radial < to; radial++) {
                if (projector.line().follow(view, radial) && terms.factors(view, radial, factors)) {
                    weights.clear();
                    terms.background(view, radial, weights);
                    if (background.next(view, radial, line)) {
                        sums.addScaled(line, 1, weights);
                    }
                    sums.invert(weights, factors);
                    projector.line().back(values.apply(view, radial), target);
                }
            }
        });
        return image.toVolume(Unit.UNKNOWN);
    }

    /** {@code g / b - scale m}, with b in the units of a line integral. */
    private LineBins residuals(int view, int radial) {
        line.clear();
        for (int bin = 0; bin < projector.layout().tofBins(); bin++) {
            Lanes.addScaled(
                    factors.data(), Lanes.START, (float) -terms.scale(), line.data(), line.row(bin), line.stride());
        }
        PromptView.Cursor prompts = terms.prompts(view, radial);
        for (int left = prompts.size(); left > 0; left--) {
            int counts = prompts.next();
            float factor = factors.get(0, prompts.plane());
            int at = line.index(prompts.tofBin(), prompts.plane());
            float inverse = factor > 0 ? weights.data()[at] / factor : 0;
            // As in reconstruction, counts where none are expected say nothing.
            line.data()[at] += inverse * LineSums.NEGLIGIBLE < 0.5 ? counts * inverse : 0;
        }
        return line;
    }
}
