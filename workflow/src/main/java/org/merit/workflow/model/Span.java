package org.merit.workflow.model;

import java.util.ArrayList;
import java.util.List;
import org.merit.core.InputException;

/**
 * One tile along one axis of an image.
 *
 * @param start its first voxel
 * @param length how much of it the image fills; the rest is zeros
 * @param keepFrom the first voxel that is taken from its output
 * @param keepTo one past the last
 */
record Span(int start, int length, int keepFrom, int keepTo) {
    /**
     * The fewest tiles from which each voxel can be taken once, at least {@code margin} from any edge that is not the
     * image's own. No tile reaches past an image that can fill it.
     */
    static List<Span> cover(int size, int tile, int margin) {
        if (tile >= size) {
            return List.of(new Span(0, size, 0, size));
        }
        if (2 * margin >= tile) {
            throw new InputException("a margin of " + margin + " voxels leaves nothing of a tile of " + tile
                    + ". Make it less than half of that.");
        }
        List<Span> spans = new ArrayList<>();
        int done = 0;
        while (done < size) {
            int start = Math.min(Math.max(0, done - margin), size - tile);
            int end = start + tile == size ? size : start + tile - margin;
            spans.add(new Span(start, tile, done, end));
            done = end;
        }
        return spans;
    }
}
