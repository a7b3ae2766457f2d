package org.merit.pet.simulation;

import java.util.List;
import java.util.stream.Stream;
import org.merit.pet.projector.Columns;
import org.merit.pet.projector.Lanes;
import org.merit.pet.projector.LineBins;
import org.merit.pet.projector.LineProjector;
import org.merit.pet.projector.Projector;

/** The blurred line integrals of one view, from one radial bin to the next. Each thread needs its own. */
final class TrueLines {
    private final Projector projector;
    private final Columns image;
    private final List<float[]> parallax;
    private final int reach;

    /** The latest lines, each at its radial bin modulo their number. */
    private final LineBins[] recent;

    private final boolean[] filled;
    private int projected;

    TrueLines(Projector projector, Columns image, List<float[]> parallax) {
        this.projector = projector;
        this.image = image;
        this.parallax = parallax;
        reach = parallax.stream().mapToInt(kernel -> kernel.length / 2).max().orElse(0);
        recent = Stream.generate(() -> new LineBins(projector.layout()))
                .limit(2L * reach + 1)
                .toArray(LineBins[]::new);
        filled = new boolean[recent.length];
    }

    /** Sets {@code out} to a line and says whether it holds anything. A view's lines must be asked for in order from 0. */
    boolean next(int view, int radial, LineBins out) {
        int last = Math.min(parallax.size() - 1, radial + reach);
        LineProjector line = projector.line();
        for (projected = radial == 0 ? 0 : projected; projected <= last; projected++) {
            filled[projected % recent.length] = line.follow(view, projected);
            if (filled[projected % recent.length]) {
                line.forward(image, recent[projected % recent.length]);
            }
        }
        out.clear();
        float[] kernel = parallax.get(radial);
        int length = out.stride() * projector.layout().tofBins();
        boolean any = false;
        for (int tap = 0; tap < kernel.length; tap++) {
            int source = radial + tap - kernel.length / 2;
            if (source >= 0 && source <= last && filled[source % recent.length]) {
                Lanes.addScaled(
                        recent[source % recent.length].data(), out.row(0), kernel[tap], out.data(), out.row(0), length);
                any = true;
            }
        }
        return any;
    }
}
