package org.merit.pet.projector;

import static org.merit.pet.projector.Lanes.load;

import java.util.Arrays;
import jdk.incubator.vector.FloatVector;
import org.merit.core.Workers;
import org.merit.core.image.Volume;
import org.merit.pet.scanner.SinogramLayout;

/** The chance that both photons of a pair leave the body unscattered: {@code exp(-integral of mu)}. */
public final class Transmission {
    /** Longer paths, which only metal gives, count as this many mean free paths. */
    private static final float LONGEST_PATH = 30;

    private static final int SQUARINGS = 6;

    private final Projector projector;
    private final Columns perCm;

    /** The attenuation is per cm, on an aligned grid in the scanner's frame. */
    public Transmission(Volume attenuation, SinogramLayout layout, Workers workers) {
        projector = new Projector(
                layout.withoutTof(),
                Footprint.nonZero(attenuation),
                Projector.knotSteps(layout.withoutTof(), attenuation.grid()));
        perCm = projector.prepare(attenuation, workers);
    }

    /** Sets bins without TOF to a line's factors, and says whether it meets any matter. */
    public boolean line(int view, int radial, LineBins out) {
        LineProjector line = projector.line();
        if (!line.follow(view, radial)) {
            Arrays.fill(out.data(), 1);
            return false;
        }
        line.forward(perCm, out);
        exponentiate(out.data(), out.stride());
        return true;
    }

    /** A short series, squared: the vector exponential's last bit depends on whether the JIT has compiled it yet. */
    private static void exponentiate(float[] values, int length) {
        for (int n = Lanes.START; n < Lanes.START + length; n += Lanes.COUNT) {
            FloatVector x = load(values, n).min(10 * LONGEST_PATH).mul(-0.1f / (1 << SQUARINGS));
            FloatVector rise = x.mul(1f / 120)
                    .add(1f / 24)
                    .mul(x)
                    .add(1f / 6)
                    .mul(x)
                    .add(0.5f)
                    .mul(x)
                    .add(1)
                    .mul(x);
            FloatVector power = rise.mul(rise.add(2)).add(1);
            power = power.mul(power);
            power = power.mul(power);
            power = power.mul(power);
            power = power.mul(power);
            power.mul(power).intoArray(values, n);
        }
    }
}
