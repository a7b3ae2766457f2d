package org.merit.stats.fit;

import java.util.List;
import java.util.stream.DoubleStream;

/** FPF = Φ(−z) and TPF = Φ(a − b z), with area Φ(a / √(1 + b²)). The coordinates are a and ln b. */
final class Binormal implements Family {
    @Override
    public List<double[]> starts(double separation) {
        return DoubleStream.of(1, 0.4, 2.5)
                .mapToObj(b -> new double[] {separation * Math.sqrt((1 + b * b) / 2), Math.log(b)})
                .toList();
    }

    @Override
    public Member at(Jet[] coordinates) {
        return new Shape(coordinates[0], coordinates[1].exp());
    }

    private record Shape(Jet a, Jet b) implements Member {
        @Override
        public Jet[] point(Jet z) {
            return new Jet[] {z.affine(0, -1).phi(), a.minus(b.times(z)).phi()};
        }

        @Override
        public double area() {
            return Jet.phi(a.value() / Math.hypot(1, b.value()));
        }

        @Override
        public List<Parameter> parameters() {
            return List.of(new Parameter("a", a.value()), new Parameter("b", b.value()));
        }
    }
}
