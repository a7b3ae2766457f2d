package org.merit.measure.radiomics;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import org.merit.core.Workers;
import org.merit.core.image.Volume;
import org.merit.measure.radiomics.filter.ImageFilter;
import org.merit.measure.radiomics.prepare.Block;
import org.merit.measure.radiomics.prepare.Resampled;

/** Resamples what an image's regions need once, and filters no more of it than each filter must. */
final class Blocks {
    /** Regions that are served by one block. */
    private record Group(Block block, List<Region> regions) {}

    private record Held(Group group, Volume values) {}

    private final Resampled image;
    private final IntUnaryOperator margin;
    private final Workers workers;
    private final List<Held> held = new ArrayList<>();

    /** Features read up to {@code margin} voxels beyond a region along each axis. */
    Blocks(
            Resampled image,
            List<Region> regions,
            IntUnaryOperator margin,
            Collection<ImageFilter> filters,
            Workers workers) {
        this.image = image;
        this.margin = margin;
        this.workers = workers;
        Function<Region, Block> forAll =
                region -> filters.stream().map(filter -> needed(region, filter)).reduce(needed(region), Block::union);
        for (Group group : groups(regions, forAll)) {
            held.add(new Held(group, image.values(group.block(), workers)));
        }
    }

    /** Gives each region a block of the image. */
    void unfiltered(BiConsumer<Region, Volume> use) {
        held.forEach(part -> serve(part.group(), part.values(), use));
    }

    /** Gives each region a block of the filter's response. */
    void filtered(ImageFilter filter, BiConsumer<Region, Volume> use) {
        for (Held part : held) {
            for (Group group : groups(part.group().regions(), region -> needed(region, filter))) {
                serve(group, filter.apply(image.cut(part.values(), group.block()), workers), use);
            }
        }
    }

    private void serve(Group group, Volume values, BiConsumer<Region, Volume> use) {
        workers.forEach(group.regions().size(), n -> use.accept(group.regions().get(n), values));
    }

    private Block needed(Region region) {
        return region.block().grown(margin, image.whole());
    }

    private Block needed(Region region, ImageFilter filter) {
        return needed(region).grown(axis -> filter.reachVoxels(image.firstVoxel(), axis), image.whole());
    }

    /** Puts each region in the first group where one block is no larger than two. */
    private static List<Group> groups(List<Region> regions, Function<Region, Block> needs) {
        List<Group> groups = new ArrayList<>();
        for (Region region : regions) {
            Block block = needs.apply(region);
            int n = 0;
            while (n < groups.size() && !worthSharing(groups.get(n).block(), block)) {
                n++;
            }
            if (n == groups.size()) {
                groups.add(new Group(block, new ArrayList<>()));
            }
            Group group = groups.get(n);
            group.regions().add(region);
            groups.set(n, new Group(group.block().union(block), group.regions()));
        }
        return groups;
    }

    private static boolean worthSharing(Block a, Block b) {
        return a.union(b).voxels() <= a.voxels() + b.voxels();
    }
}
