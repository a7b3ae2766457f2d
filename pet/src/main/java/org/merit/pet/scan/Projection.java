package org.merit.pet.scan;

import java.util.Arrays;
import org.merit.core.InputException;
import org.merit.core.Workers;
import org.merit.core.image.Orientation;
import org.merit.core.image.Volume;
import org.merit.pet.projector.Columns;
import org.merit.pet.projector.Footprint;
import org.merit.pet.projector.LineBins;
import org.merit.pet.projector.LineProjector;
import org.merit.pet.projector.Projector;
import org.merit.pet.scanner.SinogramLayout;

/** The plain line integrals of an image in STIR's units: millimetres over the x voxel size. */
public final class Projection implements Sinogram {
    private final Projector projector;
    private final Columns image;
    private final float perMm;

    private Projection(Volume aligned, SinogramLayout layout, Workers workers) {
        projector = new Projector(layout, Footprint.nonZero(aligned));
        image = projector.prepare(aligned, workers);
        perMm = (float) (1 / aligned.grid().spacingMm(0));
    }

    /** The image is in the scanner's frame, in any voxel order. Views are computed as they are read. */
    public static Projection of(Volume image, SinogramLayout layout, Workers workers) {
        for (float value : image.values()) {
            if (!Float.isFinite(value)) {
                throw new InputException(
                        "The image holds " + value + ", which cannot be projected. Replace such voxels with numbers.");
            }
        }
        return new Projection(Orientation.aligned(image), layout, workers);
    }

    @Override
    public SinogramLayout layout() {
        return projector.layout();
    }

    @Override
    public void read(int view, float[][] out) {
        LineProjector line = projector.line();
        LineBins bins = new LineBins(layout());
        int radialBins = layout().radialBins();
        int planes = layout().planes();
        Arrays.stream(out).forEach(bin -> Arrays.fill(bin, 0));
        for (int radial = 0; radial < radialBins; radial++) {
            if (line.follow(view, radial)) {
                line.forward(image, bins);
                for (int bin = 0; bin < out.length; bin++) {
                    for (int plane = 0; plane < planes; plane++) {
                        out[bin][plane * radialBins + radial] = bins.get(bin, plane) * perMm;
                    }
                }
            }
        }
    }
}
