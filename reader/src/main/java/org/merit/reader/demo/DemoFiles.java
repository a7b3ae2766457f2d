package org.merit.reader.demo;

import java.nio.file.Path;
import java.util.List;
import org.merit.core.Seed;
import org.merit.core.Workers;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.core.result.Table;
import org.merit.io.image.ImageFiles;
import org.merit.io.table.CsvTables;
import org.merit.pet.phantom.Lesion;
import org.merit.pet.phantom.Patient;

/**
 * Writes the demo's images and tables, as a user would have them. Every other patient has lesions. The forced choice
 * sets each patient's body with lesions beside the same body without.
 */
final class DemoFiles {
    static final String FULL_DOSE = "full dose";
    static final String LOW_DOSE = "fifth of the dose";

    private static final int PATIENTS = 14;
    private static final double LOW_DOSE_SHARE = 0.2;
    private static final Seed SEED = new Seed(1);

    private final Path folder;
    private final DemoScans scans = new DemoScans();

    private DemoFiles(Path folder) {
        this.folder = folder;
    }

    /** Writes {@code cases.csv} with {@code lesions.csv}, and {@code pairs.csv}. */
    static void write(Path folder, Workers workers) {
        DemoFiles files = new DemoFiles(folder);
        List<List<Lesion>> patients = workers.map(PATIENTS, files::images);
        Table.Builder cases = Table.withColumns("case", "method", "image", "ct", "truth");
        Table.Builder lesions = Table.withColumns("case", "lesion", "x_mm", "y_mm", "z_mm");
        Table.Builder pairs =
                Table.withColumns("case", "patient", "set", "method", "image", "truth", "x_mm", "y_mm", "z_mm");
        for (int n = 0; n < PATIENTS; n++) {
            String id = "p" + (n + 1);
            cases.row(id, FULL_DOSE, name(n, "full"), name(n, "ct"), diseased(n) ? 1 : 0);
            cases.row(id, LOW_DOSE, name(n, diseased(n) ? "low" : "low-twin"), name(n, "ct"), diseased(n) ? 1 : 0);
            for (Lesion lesion : diseased(n) ? patients.get(n) : List.<Lesion>of()) {
                lesions.row(
                        id,
                        lesion.number(),
                        lesion.centre().x(),
                        lesion.centre().y(),
                        lesion.centre().z());
            }
            Vec3 focus = patients.get(n).get(0).centre();
            pairs.row(id, id, id, LOW_DOSE, name(n, "low"), 1, focus.x(), focus.y(), focus.z());
            pairs.row(id + "-twin", id, id, LOW_DOSE, name(n, "low-twin"), 0, focus.x(), focus.y(), focus.z());
        }
        CsvTables.write(folder.resolve("cases.csv"), cases.build());
        CsvTables.write(folder.resolve("lesions.csv"), lesions.build());
        CsvTables.write(folder.resolve("pairs.csv"), pairs.build());
    }

    private List<Lesion> images(int n) {
        Seed seed = SEED.derive("patient", n);
        Patient patient = scans.withLesions(seed);
        Patient twin = scans.withoutLesions(seed);
        write(n, "ct", DemoScans.ct(twin));
        write(n, "full", DemoScans.pet(diseased(n) ? patient : twin, 1, seed.derive("full")));
        write(n, "low", DemoScans.pet(patient, LOW_DOSE_SHARE, seed.derive("low")));
        write(n, "low-twin", DemoScans.pet(twin, LOW_DOSE_SHARE, seed.derive("low twin")));
        return patient.lesions();
    }

    private void write(int n, String kind, Volume image) {
        ImageFiles.write(image, folder.resolve(name(n, kind)));
    }

    private static boolean diseased(int n) {
        return n % 2 == 0;
    }

    private static String name(int n, String kind) {
        return "p" + (n + 1) + "-" + kind + ".nii";
    }
}
