package org.merit.reader.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.commons.rng.UniformRandomProvider;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Seed;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.io.image.ImageFiles;
import org.merit.reader.design.Draft;
import org.merit.reader.store.ImageShelf;

/** A study's folder in the making. */
final class Folder {
    /** Its voxel centres run from (10, 20, 30) to (20, 32, 50). */
    static final Grid GRID = Grid.aligned(6, 5, 6, new Vec3(2, 3, 4), new Vec3(10, 20, 30));

    final Path path;
    private final ImageShelf shelf;

    Folder(Path path, ImageShelf shelf) {
        this.path = path;
        this.shelf = shelf;
    }

    /** Values from 1 to 2 that are the name's own. */
    static Volume noise(String name, Grid grid, Unit unit, float scale) {
        UniformRandomProvider random = new Seed(7).derive(name).random();
        Volume volume = Volume.zeros(grid, unit);
        for (int i = 0; i < grid.voxels(); i++) {
            volume.values()[i] = scale * (1 + random.nextFloat());
        }
        return volume;
    }

    Folder image(String name, Volume volume) {
        ImageFiles.write(volume, path.resolve(name));
        return this;
    }

    /** Writes a text whose lines are parted by " | ". */
    Folder file(String name, String text) {
        try {
            Files.createDirectories(Objects.requireNonNull(path.resolve(name).getParent()));
            Files.writeString(path.resolve(name), text.replace(" | ", "\n") + "\n");
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Writes the table of cases, and noise for each NIfTI file in it that is not there yet. */
    Folder cases(String table) {
        Pattern.compile("(?<![\\w/])\\w+\\.nii")
                .matcher(table)
                .results()
                .map(found -> found.group())
                .filter(name -> !Files.exists(path.resolve(name)))
                .forEach(name -> image(name, noise(name, GRID, Unit.SUV, 1)));
        return file("cases.csv", table);
    }

    Folder lesions(String rows) {
        return file("lesions.csv", "case,x_mm,y_mm,z_mm | " + rows);
    }

    /** Reads a study of these tables with these further keys. */
    Draft read(String keys) {
        return readAlone("cases: cases.csv | "
                + (Files.exists(path.resolve("lesions.csv")) ? "lesions: lesions.csv | " : "") + keys);
    }

    Draft readAlone(String study) {
        file("study.yaml", study);
        return StudySource.readWithin(path, path.resolve("study.yaml"), shelf, new Workers(2), Progress.NONE);
    }

    String refusal(String keys) {
        return refusal(() -> read(keys));
    }

    String refusal(Runnable reading) {
        InputException refusal = catchThrowableOfType(InputException.class, reading::run);
        assertThat(refusal).isNotNull().hasMessageNotContaining(path.toString());
        return String.valueOf(refusal.getMessage());
    }

    /** A served file, as Merit's own reader sees it. */
    Volume served(String id) {
        return ImageFiles.read(copy(id));
    }

    byte[] bytes(String id) {
        try {
            return Files.readAllBytes(shelf.path(id));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Path copy(String id) {
        try {
            return Files.write(path.resolve("served.nii"), bytes(id));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
