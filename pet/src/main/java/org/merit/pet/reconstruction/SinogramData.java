package org.merit.pet.reconstruction;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.merit.core.Workers;
import org.merit.pet.projector.LineBins;
import org.merit.pet.projector.PerThread;
import org.merit.pet.scanner.SinogramLayout;

/** Dense sinograms, read a subset at a time. Views are kept without their empty bins, as far as memory allows. */
final class SinogramData implements EmissionData, Factors {
    private final Sinograms source;
    private final SinogramLayout layout;
    private final float voxelMm;
    private final int planes;
    private final @Nullable SparseView[] views;
    private final List<Integer> passing = new ArrayList<>();
    private final PerThread<SparseView.Reader> readers;
    private long keptBytes;

    SinogramData(Sinograms source, boolean tof, float voxelMm) {
        this.source = source;
        this.voxelMm = voxelMm;
        layout = tof ? source.prompts().layout() : source.prompts().layout().withoutTof();
        planes = layout.planes();
        views = new SparseView[layout.views()];
        readers = new PerThread<>(() -> new SparseView.Reader(source, tof));
    }

    @Override
    public SinogramLayout layout() {
        return layout;
    }

    @Override
    public double scale() {
        return 1 / voxelMm;
    }

    @Override
    public void load(int[] wanted, Workers workers) {
        passing.forEach(view -> views[view] = null);
        passing.clear();
        int[] missing =
                Arrays.stream(wanted).filter(view -> views[view] == null).toArray();
        source.prompts()
                .viewWorkers(workers)
                .forEach(missing.length, n -> views[missing[n]] = readers.get().read(missing[n]));
        for (int view : missing) {
            keptBytes += view(view).bytes();
            if (keptBytes > SystemModel.cacheBytes()) {
                passing.add(view);
            }
        }
    }

    @Override
    public void read(int view, int radial, LineBins out) {
        float[] factors = view(view).factors;
        for (int plane = 0; plane < planes; plane++) {
            out.set(0, plane, factors[radial * planes + plane]);
        }
    }

    @Override
    public void read(int view, int radial, LineEvents out) {
        SparseView sparse = view(view);
        int first = sparse.starts[radial];
        int size = sparse.starts[radial + 1] - first;
        out.resize(size);
        for (int n = 0; n < size; n++) {
            int address = sparse.addresses[first + n];
            out.set(
                    n,
                    address >> Character.SIZE,
                    (char) address,
                    sparse.counts[first + n],
                    sparse.backgrounds[first + n] * voxelMm);
        }
    }

    private SparseView view(int view) {
        return Objects.requireNonNull(views[view]);
    }
}
