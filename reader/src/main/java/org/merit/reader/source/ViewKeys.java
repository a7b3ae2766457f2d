package org.merit.reader.source;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.merit.core.image.Unit;
import org.merit.core.result.Plane;
import org.merit.io.image.ImageOptions;
import org.merit.io.yaml.YamlBlock;
import org.merit.io.yaml.YamlValue;
import org.merit.reader.design.Display;
import org.merit.reader.design.Kind;

/** The block {@code view} of a study file. What is null was left to the images. */
record ViewKeys(
        YamlBlock keys,
        Display.@Nullable Mode mode,
        @Nullable Plane plane,
        @Nullable Window window,
        boolean locked,
        Display.ColourMap colourMap,
        @Nullable Boolean fusion,
        @Nullable Boolean mip,
        boolean cue,
        @Nullable Unit unit) {
    static ViewKeys read(YamlValue value, Kind kind) {
        YamlBlock keys =
                value.block("mode", "plane", "window", "lock_window", "colour_map", "fusion", "mip", "cue", "units");
        YamlValue units = keys.get("units");
        ViewKeys view = new ViewKeys(
                keys,
                keys.has("mode") ? Words.choice(keys.get("mode"), Display.Mode.values()) : null,
                keys.has("plane") ? Words.choice(keys.get("plane"), Plane.values()) : null,
                keys.has("window") ? window(keys.get("window")) : null,
                keys.get("lock_window").flag(false),
                keys.has("colour_map") ? Settings.colourMap(keys.get("colour_map")) : Display.ColourMap.INVERSE_GREY,
                keys.has("fusion") ? keys.get("fusion").flag() : null,
                keys.has("mip") ? keys.get("mip").flag() : null,
                keys.get("cue").flag(false),
                units.isPresent() ? units.locate(() -> ImageOptions.parseUnit(units.text())) : null);
        if (view.cue && kind.marked()) {
            throw keys.get("cue")
                    .error("points at the place that readers are to find. Remove it, or use the paradigm roc or afc.");
        }
        return view;
    }

    /** Whether CTs are shown. One that came with only some images would tell those apart. */
    boolean fused(CaseTable table, List<Row> rows, Consumer<String> warnings) {
        List<Row> without = rows.stream().filter(row -> row.ct() == null).toList();
        if (!without.isEmpty() && Boolean.TRUE.equals(fusion)) {
            throw table.fault(
                    without.get(0),
                    "there is no CT, and fusion needs one with every image. Fill in the column ct, or remove 'fusion: true'.");
        }
        if (fusion == null && !without.isEmpty() && without.size() < rows.size()) {
            warnings.accept("No CT is shown, because row " + table.line(without.get(0))
                    + " of the cases has none. Give every image one.");
        }
        return without.isEmpty() && !Boolean.FALSE.equals(fusion);
    }

    /** @param flat the plane of the images, if they are 2D */
    Display display(Optional<Plane> flat, boolean fused, Window values, String unitName) {
        Display.Mode shown =
                Objects.requireNonNullElse(mode, flat.isPresent() ? Display.Mode.SLICE : Display.Mode.VOLUME);
        if (shown == Display.Mode.SLICE && Boolean.TRUE.equals(mip)) {
            throw keys.get("mip").error("needs a volume, but readers are sent one slice. Remove it.");
        }
        Window range = Objects.requireNonNullElse(window, values);
        return new Display(
                shown,
                Objects.requireNonNullElse(plane, flat.orElse(Plane.AXIAL)),
                range.low(),
                range.high(),
                unitName,
                locked,
                colourMap,
                fused,
                Objects.requireNonNullElse(mip, shown == Display.Mode.VOLUME),
                cue);
    }

    private static Window window(YamlValue value) {
        double[] ends = Settings.window(value);
        if (ends[0] == ends[1]) {
            throw value.error("needs two different numbers, such as [0, 6].");
        }
        return new Window(ends[0], ends[1]);
    }
}
