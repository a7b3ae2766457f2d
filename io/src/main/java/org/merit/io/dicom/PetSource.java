package org.merit.io.dicom;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;

/**
 * The DICOM series that an image came from, and what the user has said about its patient.
 *
 * @param headers those of all its files, in any order; none if the image did not come from DICOM
 * @param frame the one time frame that was taken from it, counting from 1; null if all were
 */
public record PetSource(
        List<Dataset> headers,
        @Nullable Integer frame,
        @Nullable Double weightKg,
        @Nullable Double heightCm,
        @Nullable String sex,
        @Nullable Double doseMBq) {
    public static final PetSource NONE = of(List.of());

    public PetSource {
        headers = List.copyOf(headers);
    }

    public static PetSource of(List<Dataset> headers) {
        return new PetSource(headers, null, null, null, null, null);
    }

    /**
     * The header behind each slice, frame after frame. There are none unless the source is PET with a file for each
     * slice of this grid.
     */
    List<Dataset> slices(Grid grid, int frames) {
        List<List<Dataset>> bySlice =
                Stream.<List<Dataset>>generate(ArrayList::new).limit(grid.nz()).toList();
        for (Dataset header : headers) {
            double[] position = header.numbers(Tag.IMAGE_POSITION_PATIENT);
            if (!header.text(Tag.MODALITY).equals("PT")
                    || position.length != 3
                    || header.integer(Tag.NUMBER_OF_FRAMES, 1) > 1) {
                return List.of();
            }
            Vec3 index = grid.indexOf(new Vec3(position[0], position[1], position[2]));
            long k = Math.round(index.z());
            if (k < 0 || k >= grid.nz() || Math.hypot(index.x(), index.y()) > 0.5) {
                return List.of();
            }
            bySlice.get((int) k).add(header);
        }
        int first = frame == null ? 0 : frame - 1;
        if (bySlice.stream()
                .anyMatch(repeats -> frame == null ? repeats.size() != frames : repeats.size() < first + frames)) {
            return List.of();
        }
        bySlice.forEach(repeats ->
                repeats.sort(Comparator.<Dataset>comparingInt(header -> header.integer(Tag.IMAGE_INDEX, 0))
                        .thenComparingDouble(header -> header.number(Tag.FRAME_REFERENCE_TIME, 0))
                        .thenComparing(header -> header.text(Tag.ACQUISITION_DATE) + header.text(Tag.ACQUISITION_TIME))
                        .thenComparingDouble(header -> header.number(Tag.TRIGGER_TIME, 0))));
        return IntStream.range(0, frames * grid.nz())
                .mapToObj(n -> bySlice.get(n % grid.nz()).get(first + n / grid.nz()))
                .toList();
    }
}
