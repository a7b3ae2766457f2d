package org.merit.viewer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.io.image.ImageFiles;

/**
 * The files of a study with six cases. Case 1 is for training, 2 and 3 are normal, and 4 to 6 have the lesion {@link
 * #A}. Each image's background is a tenth of its case's number, so a test can tell from the screen what it is reading.
 */
final class TinyStudy {
    /** Positions in the display frame. All are voxel centres in the slice on which the view opens. */
    static final Vec3 A = new Vec3(12, -8, 0);

    static final Vec3 B = new Vec3(-15, 12, 0);
    static final Vec3 CLEAR = new Vec3(-15, -16, 0);
    static final Vec3 CENTRE_IN_PATIENT = new Vec3(20, -30, 100);
    static final float LESION_SUV = 5;
    static final int TEST_CASES = 5;

    private static final Grid GRID = Grid.centred(21, 15, 9, new Vec3(3, 4, 5), CENTRE_IN_PATIENT);

    private final Path folder;
    private final List<String> cases = new ArrayList<>(List.of("case,method,image,truth,block"));
    private final List<String> lesions = new ArrayList<>(List.of("case,x_mm,y_mm,z_mm,true_value"));

    TinyStudy(Path folder) {
        this.folder = folder;
    }

    /** With one image a case; case 6 has these lesions. */
    TinyStudy single(List<String> methods, Vec3... ofCaseSix) {
        for (int number = 1; number <= 6; number++) {
            List<Vec3> held = number == 2 || number == 3 ? List.of() : number == 6 ? List.of(ofCaseSix) : List.of(A);
            for (String method : methods) {
                addImage(number, method, held);
            }
            addLesions(number, held);
        }
        return this;
    }

    TinyStudy single() {
        return single(List.of("osem"), A);
    }

    /** For a forced choice, in which one image of every case has the lesion. */
    TinyStudy alternatives(int count) {
        for (int number = 1; number <= 6; number++) {
            for (int i = 0; i < count; i++) {
                addImage(number, "osem", i == 0 ? List.of(A) : List.of());
            }
            addLesions(number, List.of(A));
        }
        return this;
    }

    TinyStudy withoutTraining() {
        cases.removeIf(row -> row.startsWith("c1,"));
        lesions.removeIf(row -> row.startsWith("c1,"));
        return this;
    }

    /** Writes the tables, and gives their folder. */
    Path write() throws IOException {
        Files.write(folder.resolve("cases.csv"), cases);
        Files.write(folder.resolve("lesions.csv"), lesions);
        return folder;
    }

    /** Also writes a study file with these settings, and gives that. */
    Path write(String settings) throws IOException {
        return Files.writeString(
                write().resolve("study.yaml"), settings + "\ncases: cases.csv\nlesions: lesions.csv\n");
    }

    private void addImage(int number, String method, List<Vec3> held) {
        float[] values = new float[GRID.voxels()];
        Arrays.fill(values, number / 10f);
        for (Vec3 lesion : held) {
            Vec3 at = GRID.indexOf(lesion.plus(CENTRE_IN_PATIENT));
            values[GRID.index((int) Math.round(at.x()), (int) Math.round(at.y()), (int) Math.round(at.z()))] =
                    LESION_SUV;
        }
        String name = "image" + cases.size() + ".nii";
        ImageFiles.write(new Volume(GRID, Unit.SUV, values), folder.resolve(name));
        cases.add(String.join(
                ",", "c" + number, method, name, held.isEmpty() ? "0" : "1", number == 1 ? "training" : "test"));
    }

    private void addLesions(int number, List<Vec3> held) {
        for (Vec3 lesion : held) {
            Vec3 at = lesion.plus(CENTRE_IN_PATIENT);
            lesions.add("c" + number + "," + at.x() + "," + at.y() + "," + at.z() + ",10");
        }
    }
}
