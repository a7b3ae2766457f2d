package org.merit.pet.estimation;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.merit.core.Workers;
import org.merit.core.image.Volume;
import org.merit.pet.projector.PerThread;
import org.merit.pet.projector.Projected;
import org.merit.pet.reconstruction.LineTerms;
import org.merit.pet.scan.Scan;
import org.merit.pet.scanner.SinogramLayout;
import org.merit.pet.simulation.SimulatedMeans;
import org.merit.stats.Matrices;
import org.merit.stats.estimation.Information;
import org.merit.stats.estimation.Likelihood;
import org.merit.stats.estimation.Rows;

/**
 * One patient's mean prompts as {@code H x + r}, where x holds the levels of a {@link Partition}. Each region is
 * projected a line at a time, once for any number of scans, and only the bins with counts are kept. One thread may call
 * it at a time.
 */
public final class RegionModel {
    private final SinogramLayout layout;
    private final List<Supplier<Projected>> regions;
    private final Function<Scan, LineTerms> terms;
    private final Workers workers;

    /** A scan under the model, with its information at each set of levels that was asked for. */
    public record Reading(LineTerms terms, Likelihood likelihood, List<Information> information) {}

    private RegionModel(
            Scan first,
            Partition partition,
            Function<Volume, Supplier<Projected>> lines,
            Function<Scan, LineTerms> terms,
            Workers workers) {
        this.layout = first.scanner().layout();
        this.regions = IntStream.range(0, partition.size())
                .mapToObj(partition::shape)
                .map(lines)
                .toList();
        this.terms = terms;
        this.workers = workers;
    }

    /** With what a reconstruction knows: a Gaussian PSF, the scan's attenuation map, and scatter estimated from its counts. */
    public static RegionModel asReconstructed(Partition partition, Scan first, Workers workers) {
        GaussianModel model = new GaussianModel(first.scanner());
        return new RegionModel(
                first,
                partition,
                shape -> model.lines(shape.moved(first.isocentre().times(-1)), workers),
                LineTerms.estimated(workers),
                workers);
    }

    /** With the analytic simulator's own blurs, attenuation and scatter, under which only uneven uptake is not modelled. */
    public static RegionModel asSimulated(Partition partition, Scan first, Workers workers) {
        SimulatedMeans means = new SimulatedMeans(
                partition.patient(), first.scanner(), first.exposure().isotope(), workers);
        return new RegionModel(
                first,
                partition,
                shape -> means.lines(shape, workers),
                LineTerms.known(first, means.attenuation(), means.scatter(), workers),
                workers);
    }

    /**
     * Reads scans of the patient in one pass. A scan's reading is the same whichever others are read with it.
     *
     * @param informationAt by a scan's place in the list, the levels at which its information is wanted
     * @param keptBytes the most that the bins may take; the views that do not fit are projected again when needed
     */
    public List<Reading> read(List<Scan> scans, IntFunction<List<double[]>> informationAt, long keptBytes) {
        List<ViewReader.Asked> asked = IntStream.range(0, scans.size())
                .mapToObj(n -> new ViewReader.Asked(terms.apply(scans.get(n)), informationAt.apply(n)))
                .toList();
        List<PerThread<ViewReader>> again = asked.stream()
                .map(one -> readers(List.of(new ViewReader.Asked(one.terms(), List.of()))))
                .toList();
        PerThread<ViewReader> readers = readers(asked);
        AtomicLong room = new AtomicLong(keptBytes);
        List<List<View>> views = workers.map(layout.views(), view -> {
            List<View> kept = new ArrayList<>();
            for (ViewReader.Part part : readers.get().read(view)) {
                PerThread<ViewReader> own = again.get(kept.size());
                Rows rows = part.rows();
                kept.add(new View(
                        room.addAndGet(-rows.bytes()) >= 0
                                ? () -> rows
                                : () -> own.get().read(view).get(0).rows(),
                        part.information()));
            }
            return kept;
        });
        return IntStream.range(0, scans.size())
                .mapToObj(n -> reading(
                        asked.get(n), views.stream().map(view -> view.get(n)).toList()))
                .toList();
    }

    private record View(Supplier<Rows> rows, List<double[]> information) {}

    private PerThread<ViewReader> readers(List<ViewReader.Asked> asked) {
        return new PerThread<>(() -> new ViewReader(layout, regions, asked));
    }

    private Reading reading(ViewReader.Asked asked, List<View> views) {
        return new Reading(
                asked.terms(),
                new Likelihood(regions.size(), views.stream().map(View::rows).toList(), workers),
                IntStream.range(0, asked.informationAt().size())
                        .mapToObj(n -> information(views, n))
                        .toList());
    }

    private Information information(List<View> views, int which) {
        double[][] matrix = Matrices.zeros(regions.size(), regions.size());
        for (View view : views) {
            for (int i = 0; i < matrix.length; i++) {
                for (int j = 0; j < matrix.length; j++) {
                    matrix[i][j] += view.information().get(which)[ViewReader.pair(Math.max(i, j), Math.min(i, j))];
                }
            }
        }
        return new Information(matrix);
    }
}
