package org.merit.measure;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.merit.core.InputException;
import org.merit.core.image.Volume;
import org.merit.measure.shape.Staple;
import org.merit.measure.shape.Voxels;

/** The {@link Staple} consensus of other segmenters, judged over the lesion's neighbourhood and whatever they mark. */
public record Consensus(List<Segmenter> members) implements Segmenter {
    static final String NAME = "staple";
    /** One of each kind, which plain {@code staple} stands for. */
    static final List<Segmenter> USUAL = List.of(
            new Threshold(2.5, false),
            new Threshold(40, true),
            new BackgroundThreshold(50),
            new Gradient(),
            new Clustering());

    public Consensus {
        members = List.copyOf(members);
        if (members.size() < 3 || members.size() > 16 || Set.copyOf(members).size() < members.size()) {
            throw new InputException("A consensus needs 3 to 16 different segmentations, as in"
                    + " staple:threshold-40+gradient+clustering.");
        }
    }

    @Override
    public String name() {
        return members.equals(USUAL)
                ? NAME
                : members.stream().map(Segmenter::name).collect(Collectors.joining("+", NAME + ":", ""));
    }

    @Override
    public String label() {
        return members.equals(USUAL) ? "STAPLE consensus" : name();
    }

    @Override
    public String description() {
        return members.stream().map(Segmenter::name).collect(Collectors.joining(", ", "the STAPLE consensus of ", ""));
    }

    @Override
    public boolean needsSuv() {
        return members.stream().anyMatch(Segmenter::needsSuv);
    }

    @Override
    public Outline outline(Volume patch, Site site) {
        List<Outline> outlines =
                members.stream().map(member -> member.outline(patch, site)).toList();
        List<Volume> masks = outlines.stream().map(Outline::mask).toList();
        boolean[] judged = Voxels.where(patch.grid(), site::isNear);
        masks.forEach(mask -> Voxels.marked(Voxels.inside(mask)).forEach(voxel -> judged[voxel] = true));
        long count = Voxels.marked(judged).count();
        if (count == 0) {
            return Outline.empty(patch.grid(), Double.NaN);
        }
        float[] agreed = Staple.of(masks, count).consensus().values();
        Volume mask = Voxels.mask(patch.grid(), voxel -> judged[voxel] && agreed[voxel] > 0);
        boolean atLimit = outlines.stream().anyMatch(Outline::reachedLimit)
                && Voxels.marked(Voxels.inside(mask))
                        .flatMap(voxel -> IntStream.range(0, Voxels.FACES)
                                .map(face -> Voxels.neighbour(patch.grid(), voxel, face)))
                        .anyMatch(next -> next >= 0 && !site.isSearched(next));
        return new Outline(mask, atLimit);
    }
}
