package org.merit.workflow.model;

import java.util.Arrays;
import java.util.Locale;
import org.merit.core.InputException;
import org.merit.io.network.Tensor;

/**
 * What each axis of a network's input is, slowest first: n the batch, c the channel, and x, y and z the image's first,
 * second and third voxel index. A network that lacks one of the three is given a slice at a time.
 */
record TensorAxes(String letters) {
    private static final String SPATIAL = "xyz";

    /** Reads {@code nczyx} or {@code [n, c, z, y, x]}, also with d, h and w for z, y and x. */
    static TensorAxes parse(String text) {
        String letters = text.toLowerCase(Locale.ROOT)
                .replaceAll("[\\[\\], ]", "")
                .replace('d', 'z')
                .replace('h', 'y')
                .replace('w', 'x');
        if (!letters.matches("[ncxyz]+")
                || letters.chars().distinct().count() < letters.length()
                || letters.replaceAll("[nc]", "").length() < 2) {
            throw new InputException("the axes '" + text + "' must be two or three of x, y and z, with n and c if the"
                    + " model has them, each once, such as nczyx, ncyx or nzyxc.");
        }
        return new TensorAxes(letters);
    }

    /** Channels first, unless only the last axis can be a single channel. */
    static TensorAxes of(long[] declared) {
        int rank = declared.length;
        if (rank == 0) {
            return new TensorAxes("nczyx");
        }
        if (rank == 4 || rank == 5) {
            String spatial = rank == 5 ? "zyx" : "yx";
            long first = declared[1];
            long last = declared[rank - 1];
            if (first == 1 || (first < 0 && last < 0)) {
                return new TensorAxes("nc" + spatial);
            }
            if (last == 1) {
                return new TensorAxes("n" + spatial + "c");
            }
        }
        throw new InputException("its input is " + Tensor.describe(declared) + ", but Merit gives one channel, as"
                + " [n, 1, z, y, x] or [n, 1, y, x], or with the channel last. If it takes one image in another"
                + " layout, name the axes with --axes, or axes in a study.");
    }

    /** The declared shape, or an open one if there is none, once it is known to suit these axes. */
    long[] fit(long[] declared) {
        if (declared.length == 0) {
            return letters.chars().mapToLong(letter -> -1).toArray();
        }
        String input = "its input is " + Tensor.describe(declared);
        if (declared.length != letters.length()) {
            throw new InputException(
                    input + ", so it needs " + declared.length + " letters for its axes, not " + letters + ".");
        }
        if (letters.contains("c") && declared[letters.indexOf('c')] > 1) {
            throw new InputException(input + ", with " + declared[letters.indexOf('c')]
                    + " channels, but Merit gives one. Export a model of one image.");
        }
        if (Arrays.stream(declared).anyMatch(size -> size == 0 || size > ModelOptions.MAX_VOXELS)) {
            throw new InputException(input + ", but sizes must be from 1 to " + ModelOptions.MAX_VOXELS + ".");
        }
        return declared;
    }

    /** Where an axis of the image is in the tensor, or -1. */
    int place(int axis) {
        return letters.indexOf(SPATIAL.charAt(axis));
    }

    /** How far apart in memory neighbours along one place of a shape are. */
    static int stride(int place, long[] shape) {
        return (int) Arrays.stream(shape, place + 1, shape.length).reduce(1, Math::multiplyExact);
    }
}
