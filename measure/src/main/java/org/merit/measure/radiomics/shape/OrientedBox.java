package org.merit.measure.radiomics.shape;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;

/**
 * The oriented minimum bounding box, by search, since the exact method takes cubic time. Rotations are tried on a
 * lattice that covers every attitude of a box, starting from the principal axes. The best are improved by Nelder-Mead
 * steps (as in Chang et al., ACM Trans Graph 2011; 30:122), in rounds that keep ever fewer. The box always encloses the
 * body, and is never larger than those along the principal axes or an unskewed grid's.
 */
final class OrientedBox {
    /** Rodrigues vectors up to tan(pi / 8) along each axis reach every attitude of a box. */
    private static final double REACH = Math.tan(Math.PI / 8);

    private static final int STEPS = 3;

    /** How many of the best boxes go on, the size of their first simplex, and the steps that each takes. */
    private record Round(int kept, double size, int steps) {}

    private static final List<Round> ROUNDS =
            List.of(new Round(32, 0.06, 12), new Round(10, 0.03, 25), new Round(3, 0.01, 50), new Round(1, 0.002, 100));

    /** A box turned from the principal axes by a Rodrigues vector: its axis times the tangent of half its angle. */
    private record Box(Vec3 turn, double a, double b, double c) {
        double volume() {
            return a * b * c;
        }
    }

    private static final Comparator<Box> SMALLEST = Comparator.comparingDouble(Box::volume);

    private final Polytope.Calipers[] calipers;
    private final Vec3 u;
    private final Vec3 v;
    private final Vec3 w;

    private OrientedBox(Polytope body, Vec3 first, Vec3 second) {
        calipers = new Polytope.Calipers[] {body.new Calipers(), body.new Calipers(), body.new Calipers()};
        Vec3 third = first.cross(second);
        u = first.times(1 / first.length());
        w = third.times(1 / third.length());
        v = w.cross(u);
    }

    static Solid around(Polytope body, Grid grid, List<Spread.Axis> axes) {
        Box upright = new OrientedBox(body, grid.stepI(), grid.stepJ()).box(Vec3.ZERO);
        Box turned = new OrientedBox(body, axes.get(0).direction(), axes.get(1).direction()).search();
        Box best = upright.volume() <= turned.volume() * (1 + 1e-9) ? upright : turned;
        return Solid.box(best.a(), best.b(), best.c());
    }

    private Box search() {
        List<Box> boxes = new ArrayList<>();
        double step = REACH / (STEPS + 0.5);
        for (int k = -STEPS; k <= STEPS; k++) {
            for (int j = -STEPS; j <= STEPS; j++) {
                for (int i = -STEPS; i <= STEPS; i++) {
                    // Back and forth, so that the calipers move little.
                    boxes.add(box(new Vec3((j + k) % 2 == 0 ? i : -i, k % 2 == 0 ? j : -j, k).times(step)));
                }
            }
        }
        for (Round round : ROUNDS) {
            boxes.sort(SMALLEST);
            boxes.subList(round.kept(), boxes.size()).clear();
            boxes.replaceAll(box -> improved(box, round));
        }
        return boxes.get(0);
    }

    private Box improved(Box start, Round round) {
        Vec3 turn = start.turn();
        Box[] simplex = {start, start, start, start};
        insert(simplex, 1, box(turn.plus(new Vec3(round.size(), 0, 0))));
        insert(simplex, 2, box(turn.plus(new Vec3(0, round.size(), 0))));
        insert(simplex, 3, box(turn.plus(new Vec3(0, 0, round.size()))));
        for (int step = 0; step < round.steps(); step++) {
            Vec3 centre = simplex[0]
                    .turn()
                    .plus(simplex[1].turn())
                    .plus(simplex[2].turn())
                    .times(1.0 / 3);
            Vec3 away = centre.minus(simplex[3].turn());
            Box next = box(centre.plus(away));
            if (next.volume() < simplex[0].volume()) {
                next = smaller(next, box(centre.plus(away.times(2))));
            } else if (next.volume() >= simplex[2].volume()) {
                next = smaller(next, box(centre.plus(away.times(next.volume() < simplex[3].volume() ? 0.5 : -0.5))));
            }
            if (next.volume() < simplex[3].volume()) {
                insert(simplex, 3, next);
            } else {
                Vec3 best = simplex[0].turn();
                for (int n = 1; n < 4; n++) {
                    insert(simplex, n, box(best.plus(simplex[n].turn()).times(0.5)));
                }
            }
        }
        return simplex[0];
    }

    private static Box smaller(Box first, Box second) {
        return second.volume() < first.volume() ? second : first;
    }

    /** Replaces the box at a place, and keeps those up to it in order. */
    private static void insert(Box[] simplex, int place, Box box) {
        int at = place;
        while (at > 0 && box.volume() < simplex[at - 1].volume()) {
            simplex[at] = simplex[at - 1];
            at--;
        }
        simplex[at] = box;
    }

    private Box box(Vec3 turn) {
        double x = turn.x();
        double y = turn.y();
        double z = turn.z();
        double s = 2 / (1 + turn.dot(turn));
        return new Box(
                turn,
                width(0, 1 - s * (y * y + z * z), s * (x * y + z), s * (x * z - y)),
                width(1, s * (x * y - z), 1 - s * (x * x + z * z), s * (y * z + x)),
                width(2, s * (x * z + y), s * (y * z - x), 1 - s * (x * x + y * y)));
    }

    private double width(int side, double a, double b, double c) {
        return calipers[side].width(
                a * u.x() + b * v.x() + c * w.x(),
                a * u.y() + b * v.y() + c * w.y(),
                a * u.z() + b * v.z() + c * w.z());
    }
}
