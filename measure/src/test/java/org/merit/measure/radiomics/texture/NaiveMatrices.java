package org.merit.measure.radiomics.texture;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.merit.measure.radiomics.feature.Family;

/** The texture matrices straight from their definitions, by comparing every voxel with every other. */
record NaiveMatrices(Region region, TextureOptions options, boolean inSlice) {
    record Voxel(int i, int j, int k) {
        Voxel plus(Voxel direction, int times) {
            return new Voxel(i + times * direction.i, j + times * direction.j, k + times * direction.k);
        }
    }

    /** For tone differences, column 0 holds n and column 1 holds s. */
    record Cell(int i, int j) {}

    List<Voxel> voxels() {
        return block(0).stream().filter(voxel -> level(voxel) > 0).toList();
    }

    private List<Voxel> block(int margin) {
        List<Voxel> all = new ArrayList<>();
        for (int k = -margin; k < region.nz() + margin; k++) {
            for (int j = -margin; j < region.ny() + margin; j++) {
                for (int i = -margin; i < region.nx() + margin; i++) {
                    all.add(new Voxel(i, j, k));
                }
            }
        }
        return all;
    }

    List<Voxel> directions() {
        List<Voxel> all = new ArrayList<>();
        for (int n = 0; n < 13; n++) {
            all.add(new Voxel(n / 9 - 1, n / 3 % 3 - 1, n % 3 - 1));
        }
        return all.stream().filter(direction -> !inSlice || direction.k == 0).toList();
    }

    Map<Cell, Double> matrix(Family family, List<Voxel> voxels, List<Voxel> directions) {
        Map<Cell, Double> matrix = new HashMap<>();
        Set<Voxel> zoned = new HashSet<>();
        for (Voxel voxel : voxels) {
            int level = level(voxel);
            if (family.isDirectional()) {
                directions.forEach(direction -> along(family, voxel, direction, matrix));
            } else if (family == Family.NGL) {
                long alike = around(voxel, voxels, options.distance()).stream()
                        .filter(other -> Math.abs(level(other) - level) <= options.coarseness())
                        .count();
                add(matrix, level, 1 + (int) alike, 1);
            } else if (family == Family.NGT) {
                around(voxel, voxels, options.distance()).stream()
                        .mapToInt(this::level)
                        .average()
                        .ifPresent(mean -> {
                            add(matrix, level, 0, 1);
                            add(matrix, level, 1, Math.abs(level - mean));
                        });
            } else if (zoned.add(voxel)) {
                List<Voxel> zone = new ArrayList<>(List.of(voxel));
                for (int n = 0; n < zone.size(); n++) {
                    for (Voxel other : around(zone.get(n), voxels, 1)) {
                        if (level(other) == level && zoned.add(other)) {
                            zone.add(other);
                        }
                    }
                }
                add(matrix, level, family == Family.SZM ? zone.size() : distance(zone), 1);
            }
        }
        return matrix;
    }

    private void along(Family family, Voxel voxel, Voxel direction, Map<Cell, Double> matrix) {
        int level = level(voxel);
        int other = level(voxel.plus(direction, options.distance()));
        if (family == Family.CM && other > 0) {
            add(matrix, level, other, 1);
            add(matrix, other, level, 1);
        } else if (family == Family.RLM && level(voxel.plus(direction, -1)) != level) {
            int length = 1;
            while (level(voxel.plus(direction, length)) == level) {
                length++;
            }
            add(matrix, level, length, 1);
        }
    }

    private int distance(List<Voxel> zone) {
        int least = Integer.MAX_VALUE;
        for (Voxel out : block(1)) {
            for (Voxel in : zone) {
                if (level(out) == 0 && (!inSlice || in.k == out.k)) {
                    least = Math.min(least, Math.abs(in.i - out.i) + Math.abs(in.j - out.j) + Math.abs(in.k - out.k));
                }
            }
        }
        return least;
    }

    private List<Voxel> around(Voxel centre, List<Voxel> voxels, int radius) {
        return voxels.stream()
                .filter(other -> Math.abs(other.i - centre.i) <= radius
                        && Math.abs(other.j - centre.j) <= radius
                        && Math.abs(other.k - centre.k) <= (inSlice ? 0 : radius)
                        && !other.equals(centre))
                .toList();
    }

    private int level(Voxel voxel) {
        return region.at(voxel.i, voxel.j, voxel.k);
    }

    private static void add(Map<Cell, Double> matrix, int i, int j, double amount) {
        matrix.merge(new Cell(i, j), amount, Double::sum);
    }
}
