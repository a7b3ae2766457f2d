package org.merit.measure.observer;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.merit.core.InputException;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

/**
 * What an observer keeps of its training images: a few numbers a place, or for NPW and NPWE the region's voxels. Take
 * one from each image, cache it as bytes, and merge them in a fixed order.
 */
public final class Training {
    private static final int VERSION = 1;

    private final Window window;
    private final Unit unit;
    private final List<Seen> cases;

    /** One training case. */
    record Seen(boolean present, double value, View view) {}

    private Training(Window window, Unit unit, List<Seen> cases) {
        this.window = window;
        this.unit = unit;
        this.cases = cases;
    }

    /**
     * The extract of one image. A scanning observer should have many absent places, spread over the search mask and up
     * to its edge.
     */
    public static Training of(ObserverSettings settings, Volume image, List<Example> examples) {
        Volume upright = Window.upright(image);
        Eye eye = new Eye(settings, Window.of(settings, upright.grid()), image.unit());
        return new Training(
                eye.window(),
                image.unit(),
                examples.stream()
                        .map(e -> new Seen(e.present(), e.value(), eye.look(upright, e.positionMm())))
                        .toList());
    }

    /** All the cases of extracts that were taken with the same settings. */
    public static Training merge(List<Training> parts) {
        if (parts.isEmpty()) {
            throw new InputException("The observer has no training images. Add training cases.");
        }
        Training first = parts.get(0);
        for (Training part : parts) {
            Window a = first.window;
            Window b = part.window;
            if (a.nx() != b.nx() || a.ny() != b.ny() || a.nz() != b.nz() || !a.hasVoxelsOf(b.spacingMm())) {
                throw new InputException("The training regions differ: " + a.describe() + ", and " + b.describe()
                        + ". Resample the images to one voxel size, and give a region_mm that fits in all of them.");
            }
            Eye.requireSameUnit(first.unit, part.unit);
        }
        return new Training(
                first.window,
                first.unit,
                parts.stream().flatMap(part -> part.cases.stream()).toList());
    }

    public int count(boolean present) {
        return cases(present).size();
    }

    public byte[] toBytes() {
        int outputs = cases.isEmpty() ? 0 : cases.get(0).view().outputs().length;
        byte[] name = unit.name().getBytes(StandardCharsets.UTF_8);
        ByteBuffer out = ByteBuffer.allocate(Math.toIntExact(64 + name.length + cases.size() * (28 + 8L * outputs)));
        out.putInt(VERSION).putInt(window.nx()).putInt(window.ny()).putInt(window.nz());
        out.putDouble(window.spacingMm().x())
                .putDouble(window.spacingMm().y())
                .putDouble(window.spacingMm().z());
        out.putInt(window.solid() ? 1 : 0).putDouble(window.widthMm());
        out.putInt(name.length).put(name).putInt(cases.size()).putInt(outputs);
        for (Seen seen : cases) {
            out.putInt(seen.present() ? 1 : 0).putDouble(seen.value());
            out.putDouble(seen.view().background()).putDouble(seen.view().noise());
            Arrays.stream(seen.view().outputs()).forEach(out::putDouble);
        }
        return out.array();
    }

    /** The inverse of {@link #toBytes}. */
    public static Training fromBytes(byte[] bytes) {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        if (in.getInt() != VERSION) {
            throw new InputException(
                    "This training extract is not of version " + VERSION + ". Train the observer again.");
        }
        Window window = new Window(
                in.getInt(),
                in.getInt(),
                in.getInt(),
                new Vec3(in.getDouble(), in.getDouble(), in.getDouble()),
                in.getInt() == 1,
                in.getDouble());
        byte[] name = new byte[in.getInt()];
        in.get(name);
        int count = in.getInt();
        int size = in.getInt();
        List<Seen> cases = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            boolean present = in.getInt() == 1;
            double value = in.getDouble();
            double background = in.getDouble();
            double noise = in.getDouble();
            double[] outputs = new double[size];
            Arrays.setAll(outputs, c -> in.getDouble());
            cases.add(new Seen(present, value, new View(outputs, background, noise)));
        }
        return new Training(window, Unit.valueOf(new String(name, StandardCharsets.UTF_8)), cases);
    }

    Eye eye(ObserverSettings settings) {
        return new Eye(settings, window, unit);
    }

    List<Seen> cases(boolean present) {
        return cases.stream().filter(seen -> seen.present() == present).toList();
    }

    Classes classes(Function<View, double[]> outputs) {
        Function<Boolean, List<double[]>> rows =
                present -> cases(present).stream().map(Seen::view).map(outputs).toList();
        return new Classes(rows.apply(false), rows.apply(true));
    }
}
