package org.merit.workflow.nema;

import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Workers;
import org.merit.core.image.Volume;
import org.merit.core.result.NamedTable.Shown;
import org.merit.core.result.Result;
import org.merit.io.image.ImageOptions;
import org.merit.io.image.Images;
import org.merit.io.image.LoadedImage;
import org.merit.measure.nema.ImageQuality;
import org.merit.measure.nema.Layout;

/** {@code merit nema}: NEMA's image-quality figures and EARL's recoveries, from a scan of the body phantom. */
public final class Nema {
    private Nema() {}

    public static Result run(Path path, ImageOptions options, Fill fill, Workers workers) {
        LoadedImage image = Images.readStored(path, options, workers);
        Volume scan = image.volume();
        Layout layout = layout(path, scan);
        ImageQuality quality = ImageQuality.measure(layout);
        NemaTables tables = new NemaTables(layout, quality, fill, Recovery.of(quality, fill, scan.unit()));
        Result.Builder result = start("nema", "NEMA image quality", image, fill);
        NemaWords words = new NemaWords(tables);
        words.answer().forEach(result::answer);
        words.warnings().forEach(result::warning);
        addBlocks(result, tables, unit(image));
        result.table(
                "seeds",
                "Seeds",
                "The hot spheres and their true volumes, as a table of cases for 'merit segment --cases'.",
                tables.seeds(path, options),
                Shown.DATA);
        return result.build();
    }

    static Layout layout(Path path, Volume scan) {
        try {
            return Layout.find(scan);
        } catch (InputException e) {
            throw e.in(path);
        }
    }

    static Result.Builder start(String command, String title, LoadedImage image, Fill fill) {
        Result.Builder result = Result.builder(command, title)
                .setting("series", image.series())
                .setting("units", image.units())
                .setting("sphere_ratio", orNull(fill.ratio()))
                .setting("sphere_kbq_ml", orNull(fill.sphereKBqPerMl()))
                .setting("background_kbq_ml", orNull(fill.backgroundKBqPerMl()));
        image.inputs().forEach(result::input);
        image.warnings().forEach(result::warning);
        return result;
    }

    static String unit(LoadedImage image) {
        return Objects.requireNonNullElse(image.units(), "as stored");
    }

    private static void addBlocks(Result.Builder result, NemaTables tables, String unit) {
        NemaPictures pictures = new NemaPictures(tables.layout(), tables.quality(), unit);
        result.section("Figures")
                .table(
                        "spheres",
                        "Spheres",
                        "NEMA's contrast recovery and background variability, and measured over true concentration.",
                        tables.spheres(),
                        Shown.SUMMARY)
                .add(NemaCharts.contrast(tables.quality(), tables.fill()));
        if (tables.recovery().known()) {
            result.add(NemaCharts.recovery(tables.recovery()));
        }
        if (!tables.layout().lung().isEmpty()) {
            result.add(NemaCharts.lung(tables.layout(), tables.quality()));
        }
        result.section("Regions")
                .add(pictures.regions())
                .add(pictures.spheres())
                .section("Details")
                .table(
                        "values",
                        "Measured values",
                        "In the image's unit (" + unit
                                + "). The measured ratio is the circle's mean over the background's.",
                        tables.values(),
                        tables.recovery().known() ? Shown.REPORT : Shown.SUMMARY)
                .table(
                        "phantom",
                        "The phantom",
                        "Calibration is the measured over the stated background.",
                        tables.summary(),
                        Shown.REPORT)
                .table(
                        "earl",
                        "EARL bands",
                        "Each recovery against its band.",
                        tables.recovery().bands(),
                        tables.recovery().known() ? Shown.REPORT : Shown.DATA)
                .table("lung", "Lung residual", "By distance from the spheres' slice.", tables.lung(), Shown.DATA)
                .table("regions", "Regions", "Centres in LPS millimetres.", tables.regions(), Shown.DATA);
    }

    private static @Nullable Double orNull(double value) {
        return Double.isNaN(value) ? null : value;
    }
}
