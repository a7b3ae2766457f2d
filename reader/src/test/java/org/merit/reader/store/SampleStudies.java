package org.merit.reader.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.merit.core.Seed;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.core.result.Plane;
import org.merit.io.image.ImageFiles;
import org.merit.reader.design.Block;
import org.merit.reader.design.Design;
import org.merit.reader.design.Display;
import org.merit.reader.design.Draft;
import org.merit.reader.design.Item;
import org.merit.reader.design.Kind;
import org.merit.reader.design.Lesion;
import org.merit.reader.design.Plan;
import org.merit.reader.design.Scale;
import org.merit.reader.design.Shown;
import org.merit.reader.design.Task;

/**
 * Tiny studies with real images.
 *
 * <p>Cases are {@code train-1...} and {@code case-1...}, each of its own patient, {@code patient-train-1} and so on.
 * Methods are {@code method-a}, {@code method-b} and so on, in both blocks. Odd cases are diseased, as are all in a
 * forced choice, which has two alternatives. Cases 3, 7, ... have two lesions, except in LROC and forced choice. There
 * is one group and no washout, so a reader has {@code training + methods * test} turns.
 */
public final class SampleStudies {
    /** Lopsided, and centred on zero as the display frame is. */
    public static final Grid GRID = Grid.centred(16, 12, 10, new Vec3(4, 5, 6), Vec3.ZERO);

    private SampleStudies() {}

    public static Draft draft(Store store, Kind kind, int methods, int training, int test) {
        Volume ct = Volume.zeros(GRID, Unit.HOUNSFIELD);
        for (int n = 0; n < GRID.voxels(); n++) {
            ct.values()[n] = -200 + 25 * (n % GRID.nx());
        }
        String ctId = put(store, ct);
        List<Item> items = new ArrayList<>();
        for (int n = 0; n < training + test; n++) {
            Block block = n < training ? Block.TRAINING : Block.TEST;
            int number = n < training ? n + 1 : n - training + 1;
            String id = (n < training ? "train-" : "case-") + number;
            Vec3 origin = new Vec3(11 + n, -23, 305 + 2 * n);
            List<Lesion> lesions = lesions(kind, number, origin);
            for (int method = 0; method < methods; method++) {
                List<Shown> images = new ArrayList<>();
                for (int place = 0; place < (kind == Kind.AFC ? 2 : 1); place++) {
                    Seed seed = new Seed(n).derive("method", method).derive("place", place);
                    Volume image = image(place == 0 ? lesions : List.of(), origin, seed);
                    images.add(new Shown(put(store, image), ctId, origin, Vec3.ZERO));
                }
                items.add(new Item(
                        id,
                        "method-" + (char) ('a' + method),
                        "patient-" + id,
                        block,
                        images,
                        !lesions.isEmpty(),
                        lesions));
            }
        }
        return new Draft(design(kind), items, List.of());
    }

    public static Design design(Kind kind) {
        return new Design(
                "Sample " + kind,
                "Lesion study",
                "Look at each case.\n\nThen give your answer.",
                new Task(
                        kind,
                        "Is there a lesion?",
                        new Scale(1, 5, "Unsure", "Sure"),
                        kind == Kind.AFC ? 2 : 1,
                        false,
                        10,
                        null,
                        true),
                new Display(
                        Display.Mode.VOLUME,
                        Plane.AXIAL,
                        0,
                        6,
                        "SUV",
                        false,
                        Display.ColourMap.INVERSE_GREY,
                        true,
                        true,
                        false),
                new Plan(1, 1, 0, 40));
    }

    public static Draft with(Draft draft, Plan plan) {
        Design old = draft.design();
        return with(draft, new Design(old.name(), old.title(), old.instructions(), old.task(), old.display(), plan));
    }

    public static Draft with(Draft draft, Design design) {
        return new Draft(design, draft.items(), draft.warnings());
    }

    /** Each lies on a voxel's centre. */
    private static List<Lesion> lesions(Kind kind, int number, Vec3 origin) {
        if (number % 2 == 0 && kind != Kind.AFC) {
            return List.of();
        }
        Vec3 first = GRID.position(3 + number % 3, 8, 2 + number % 2).plus(origin);
        if (number % 4 != 3 || kind == Kind.LROC || kind == Kind.AFC) {
            return List.of(new Lesion("1", first, 1, 12.0));
        }
        return List.of(
                new Lesion("1", first, 0.5, 12.0),
                new Lesion("2", GRID.position(12, 3, 7).plus(origin), 0.5, 9.0));
    }

    private static Volume image(List<Lesion> lesions, Vec3 origin, Seed seed) {
        UniformRandomProvider random = seed.random();
        Volume image = Volume.zeros(GRID, Unit.SUV);
        for (int n = 0; n < GRID.voxels(); n++) {
            Vec3 at = GRID.position(n % GRID.nx(), n / GRID.nx() % GRID.ny(), n / GRID.nx() / GRID.ny())
                    .plus(origin);
            double value = 1 + 0.3 * random.nextDouble();
            for (Lesion lesion : lesions) {
                value += 4 * Math.exp(-Math.pow(at.minus(lesion.centreMm()).length() / 6, 2));
            }
            image.values()[n] = (float) value;
        }
        return image;
    }

    private static String put(Store store, Volume image) {
        Path file = store.folder().resolve(Secrets.key() + ".nii");
        try {
            ImageFiles.write(image, file);
            byte[] bytes = Files.readAllBytes(file);
            Files.delete(file);
            return store.images().put(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
