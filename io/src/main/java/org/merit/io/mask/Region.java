package org.merit.io.mask;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.image.Volume;

/**
 * A region that a file lists, not yet drawn.
 *
 * @param draw gives ones and zeros on the region's own grid, or null if nothing of it can be drawn
 */
record Region(long number, String name, Supplier<@Nullable Volume> draw) {
    /** The most regions in one file. */
    static final int MAX_REGIONS = 4096;

    static void requireCount(int regions) {
        if (regions > MAX_REGIONS) {
            throw new InputException("A mask may have at most " + MAX_REGIONS
                    + " regions, and this one has more. Check that it is the mask and not the image.");
        }
    }

    /** The regions that the labels ask for, in the file's order, and all if there are no labels. */
    static List<Region> chosen(List<Region> listed, List<String> labels) {
        List<Region> regions = distinct(listed);
        Set<Region> chosen = new HashSet<>();
        for (String label : labels) {
            chosen.addAll(named(regions, label.strip()));
        }
        return labels.isEmpty()
                ? regions
                : regions.stream().filter(chosen::contains).toList();
    }

    /** A name goes before a number, and the exact spelling before any other. */
    private static List<Region> named(List<Region> regions, String label) {
        return Stream.<Predicate<Region>>of(
                        region -> region.name.equals(label),
                        region -> region.name.equalsIgnoreCase(label),
                        region -> String.valueOf(region.number).equals(label))
                .map(test -> regions.stream().filter(test).toList())
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElseThrow(() -> new InputException("There is no region '" + label + "'. It has: "
                        + regions.stream().limit(40).map(Region::name).collect(Collectors.joining(", "))
                        + (regions.size() > 40 ? " and " + (regions.size() - 40) + " more." : ".")));
    }

    /** Regions that share a name are told apart by their numbers. */
    private static List<Region> distinct(List<Region> regions) {
        Map<String, Long> uses = regions.stream().collect(Collectors.groupingBy(Region::name, Collectors.counting()));
        return regions.stream()
                .map(region -> uses.getOrDefault(region.name, 0L) == 1
                        ? region
                        : new Region(region.number, region.name + " (" + region.number + ")", region.draw))
                .toList();
    }
}
