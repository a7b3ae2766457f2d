package org.merit.report;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.core.result.Chart;
import org.merit.core.result.Claim;
import org.merit.core.result.Forest;
import org.merit.core.result.NamedTable.Shown;
import org.merit.core.result.Picture;
import org.merit.core.result.Plane;
import org.merit.core.result.Plot;
import org.merit.core.result.Result;
import org.merit.core.result.Slice;
import org.merit.core.result.Table;

/** A result with every kind of block. */
final class Samples {
    static final String HASH = "ab".repeat(32);

    private Samples() {}

    /** The text stands wherever a user's own words may. */
    static Result result(String text) {
        Table figures = Table.withColumns("method", "true_counts", "estimate", "lower", "upper", "p")
                .row(text, 2e6, -0.1 - 0.2, -0.45, -0.15, 1e-5)
                .row("007", 2e7, 1234.56, Double.NaN, null, 0.25)
                .build();
        Table many = Table.withColumns("volume_ml").row(1).row(2.5f).build();
        return Result.builder("trial", text)
                .answer(text)
                .warning(text)
                .input(new Result.Input(text, HASH))
                .setting("methods", Map.of(text, Map.of("fwhm_mm", List.of(5.0, text))))
                .setting("prior", null)
                .claim(new Claim(Claim.Level.TECHNICAL, text, text, text, text, text, text, text))
                .section(text)
                .paragraph(text)
                .add(picture(text))
                .add(chart(text))
                .table("figures", text, text, figures, Shown.SUMMARY)
                .table("lesions", "Only data", "", many, Shown.DATA)
                .build();
    }

    /** 5 x 3 x 2 voxels of 2 x 3 x 4 mm, with one hot voxel at the patient's left, front and head. */
    static Volume volume() {
        Volume volume = Volume.zeros(Grid.aligned(5, 3, 2, new Vec3(2, 3, 4), new Vec3(10, 20, 30)), Unit.SUV);
        volume.values()[volume.grid().index(4, 0, 1)] = 4;
        return volume;
    }

    private static Picture picture(String text) {
        Vec3 hot = new Vec3(18, 20, 34);
        Slice slice = Slice.through(volume(), Plane.CORONAL, hot);
        Picture.Row row = new Picture.Row(text, List.of(slice.ringed(hot, 2).outlined(slice)));
        return new Picture("slices", text, text, List.of(text), List.of(row), 0, 5, text);
    }

    private static Chart chart(String text) {
        List<Plot.Point> points = List.of(
                new Plot.Point(2e6, -0.3, -0.45, -0.15), new Plot.Point(2e7, -0.1), new Plot.Point(0, Double.NaN));
        List<Plot.Series> series = Stream.of(Plot.Style.values())
                .map(style -> new Plot.Series(text + style, style, points))
                .toList();
        return new Chart(
                "bias",
                text,
                text,
                List.of(
                        new Plot(text, Plot.Axis.log(text), Plot.Axis.linear(text), series, Plot.Reference.level(0)),
                        new Plot(text, Plot.Axis.categories(text, List.of(text)), Plot.Axis.log(text), List.of(), null),
                        new Forest(
                                text,
                                text,
                                List.of(
                                        new Forest.Row(text, 1, 0.5, 2),
                                        new Forest.Row(text, Double.NaN, Double.NaN, Double.NaN)),
                                0)));
    }
}
