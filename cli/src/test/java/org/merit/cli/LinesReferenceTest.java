package org.merit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.merit.cli.StirReferenceTest.relativeL2;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.merit.core.SharedData;
import org.merit.core.Workers;
import org.merit.core.image.Orientation;
import org.merit.core.image.Smoothing;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.io.image.ImageFiles;
import org.merit.pet.listmode.Lines;
import org.merit.pet.listmode.ListProjector;
import org.merit.pet.listmode.TimingKernel;
import org.merit.pet.scanner.TofBins;

/** Explicit lines against parallelproj 1.10.2, with TOF bins of 18 mm, a sigma of 21 mm and a cut at 5 sigma. */
class LinesReferenceTest {
    private static final TofBins TOF =
            new TofBins(15, 18 / TofBins.MM_PER_PS, 21 * Smoothing.FWHM_PER_SIGMA / TofBins.MM_PER_PS);

    private static Path reference(String name) {
        return SharedData.path("reference/pet/small/lines/" + name);
    }

    private static Volume image(String name) {
        return Orientation.aligned(ImageFiles.read(reference(name + ".nii.gz")));
    }

    private static float[] column(List<String[]> rows, String name) {
        int index = List.of(rows.get(0)).indexOf(name);
        float[] values = new float[rows.size() - 1];
        for (int n = 0; n < values.length; n++) {
            values[n] = Float.parseFloat(rows.get(n + 1)[index]);
        }
        return values;
    }

    /** The model is the same, so only the kernel's table and its cut lie between them. */
    @ParameterizedTest
    @ValueSource(strings = {"nontof", "tof_event"})
    void forwardAndBackAgreeWithParallelproj(String kind) throws IOException {
        List<String[]> rows;
        try (InputStream in = new GZIPInputStream(Files.newInputStream(reference("lines.csv.gz")))) {
            rows = new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .map(row -> row.split(",", -1))
                    .toList();
        }
        List<float[]> ends = List.of("x1", "y1", "z1", "x2", "y2", "z2").stream()
                .map(name -> column(rows, name))
                .toList();
        float[] bins = column(rows, "event_bin");
        Lines lines = new Lines(bins.length);
        for (int n = 0; n < bins.length; n++) {
            lines.set(
                    n,
                    new Vec3(ends.get(0)[n], ends.get(1)[n], ends.get(2)[n]),
                    new Vec3(ends.get(3)[n], ends.get(4)[n], ends.get(5)[n]),
                    (int) bins[n]);
        }
        Volume image = image("image");
        ListProjector projector =
                new ListProjector(image.grid(), kind.equals("nontof") ? null : new TimingKernel(TOF, 5));
        Workers workers = new Workers(3);
        double forward = relativeL2(projector.forward(image, lines, workers), column(rows, kind));
        double back = relativeL2(
                projector.back(column(rows, "weight"), lines, workers).values(),
                image("back_" + kind).values());
        assertThat(forward).isLessThan(0.001);
        assertThat(back).isLessThan(0.001);
    }
}
