package org.merit.pet.kinetics;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The tracer's concentration in plasma or blood over time. All its integrals are in closed form. */
@FunctionalInterface
public interface InputFunction {
    /** The function is the sum of these chains. Each is 0 before its first piece, and its last piece never ends. */
    List<List<Piece>> chains();

    default double at(double tMin) {
        double sum = 0;
        for (List<Piece> chain : chains()) {
            int last = chain.size() - 1;
            while (last >= 0 && chain.get(last).startMin() > tMin) {
                last--;
            }
            sum += last < 0 ? 0 : chain.get(last).from(tMin).value();
        }
        return sum;
    }

    /** The area under it up to a time. */
    default double integral(double tMin) {
        double sum = 0;
        for (List<Piece> chain : chains()) {
            sum += new Walk(chain, 0, false).area(0, tMin, 0);
        }
        return sum;
    }

    /** Its mean in each frame. */
    default double[] means(Frames frames) {
        double[] means = new double[frames.count()];
        chains().forEach(chain -> new Walk(chain, 0, false).addMeans(frames, means));
        return means;
    }

    /** The mean in each frame of its convolution with exp(-beta t). */
    default double[] convolvedMeans(Frames frames, double betaPerMin) {
        double[] means = new double[frames.count()];
        chains().forEach(chain -> new Walk(chain, betaPerMin, true).addMeans(frames, means));
        return means;
    }

    /** The same curve, so much later. */
    default InputFunction delayed(double min) {
        return changed(old -> new Piece(old.startMin() + min, old.value(), old.slopePerMin(), old.ratePerMin()));
    }

    default InputFunction scaled(double factor) {
        return changed(
                old -> new Piece(old.startMin(), old.value() * factor, old.slopePerMin() * factor, old.ratePerMin()));
    }

    default InputFunction plus(InputFunction other) {
        List<List<Piece>> both =
                Stream.concat(chains().stream(), other.chains().stream()).toList();
        return () -> both;
    }

    private InputFunction changed(UnaryOperator<Piece> change) {
        List<List<Piece>> changed = chains().stream()
                .map(chain -> chain.stream().map(change).toList())
                .toList();
        return () -> changed;
    }
}
