package org.merit.reader.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.merit.core.Progress;
import org.merit.core.SharedData;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.result.Plane;
import org.merit.reader.design.Block;
import org.merit.reader.design.Design;
import org.merit.reader.design.Display;
import org.merit.reader.design.Draft;
import org.merit.reader.design.Item;
import org.merit.reader.design.Lesion;
import org.merit.reader.design.Measurement;
import org.merit.reader.design.Plan;
import org.merit.reader.design.Scale;
import org.merit.reader.design.Shown;

class StudySourceTest extends SourceFixture {
    private static final String TWO_ARMS =
            "Case,Method,Image,notes | 1,osem,a1.nii,x | 2,osem,a2.nii, | 3,osem,a3.nii, | 4,osem,a4.nii,"
                    + " | 1,smooth,b1.nii, | 2,smooth,b2.nii, | 3,smooth,b3.nii, | 4,smooth,b4.nii,";

    @Test
    void aParadigmAndTablesMakeAStudyThatTheStoreTakes() {
        Draft draft = folder.cases(TWO_ARMS)
                .file(
                        "lesions.csv",
                        "case,x_mm,y_mm,z_mm,weight,diameter_mm | 1,12,23,34,1,8 | 1,18,29,46,3,9 | 2,14,26,38,,10 | 3,,,,,")
                .read("paradigm: eroc | name: Is smooth better? | measurement: {truth: diameter_mm}");

        assertThat(draft.warnings()).isEmpty();
        assertThat(draft.items())
                .map(Item::diseased)
                .containsExactly(true, true, false, false, true, true, false, false);
        assertThat(draft.items().get(0).lesions())
                .containsExactly(
                        new Lesion("1", new Vec3(12, 23, 34), 0.25, 8.0),
                        new Lesion("2", new Vec3(18, 29, 46), 0.75, 9.0));
        assertThat(draft.items().get(0).images().get(0).originMm()).isEqualTo(new Vec3(15, 26, 40));
        Design design = draft.design();
        assertThat(design.task().measurement()).isEqualTo(new Measurement("Diameter in mm", "relative-within(0.2)"));
        assertThat(design.plan()).isEqualTo(new Plan(1, 1, 14, 40));
        assertThat(design.display())
                .isEqualTo(new Display(
                        Display.Mode.VOLUME,
                        Plane.AXIAL,
                        0,
                        2,
                        "SUV",
                        false,
                        Display.ColourMap.INVERSE_GREY,
                        false,
                        true,
                        false));
        assertThat(design.title() + design.instructions())
                .doesNotContain("smooth", "practice", "CT")
                .contains("Diameter in mm", "from 1 (");
        assertThat(store.studies().items(store.studies().create(draft).id())).hasSize(8);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '"', textBlock = """
            roc => case,method,image,truth | 1,a,a.nii,1 | 2,a,b.nii,0 | 1,b,c.nii,1 =>  => missing: '2' under 'b'
            roc => case,method,image,truth | 1,real,a.nii,1 | 2,gan,b.nii,0 =>  => Each method has only one truth
            roc => case,method,image,truth | 1,a,a.nii,1 | 1,b,b.nii,0 =>  => row 3: case '1' has another truth in row 2
            roc => case,image,truth | 1,a.nii,1 | 1,b.nii,1 =>  => row 3: case '1' is also in row 2
            roc => case,image,truth | 1,a.nii,1 | 2,b.nii,1 =>  => 0 normal patients
            roc => case,image,truth | 1,a.nii,2 =>  => row 2: the column 'truth'
            roc => case,image | 1,a.nii =>  => there is no truth
            roc => case,image,truth | 1,a.nii,1 | 2,gone.png,0 =>  => row 3: there is no such file: gone.png
            roc => case,image,truth | 1,a.nii,1 | 2,b.nii,0 => 1,12,23,34 | 2,12,23,34 => '2' is normal here
            roc => case,image,truth | 1,a.nii,1 | 2,b.nii,1 => 1,12,23,34 => '2' is diseased here
            roc => case,image,truth,patient,block | 1,a.nii,1,p,test | 2,b.nii,0,p,Training =>  => patient 'p' has another block
            roc | design: {groups: 2} => case,image,truth | 1,a.nii,1 | 2,b.nii,0 | 3,c.nii,0 =>  => 2 groups, but the test block has 1 diseased patient
            roc | training: 1 => case,image,truth | 1,a.nii,1 | 2,b.nii,0 =>  => Take at most 0
            roc | methods: [osm] => case,method,image,truth | 1,osem,a.nii,1 =>  => Did you mean 'osem'?
            roc | view: {fusion: true} => case,image,truth | 1,a.nii,1 | 2,b.nii,0 =>  => there is no CT
            roc | view: {units: hu} => case,image,truth | 1,a.nii,1 | 2,b.nii,0 =>  => It holds suv, but hu is needed
            froc => case,image,truth | 1,a.nii,1 =>  => lesions: is missing
            froc => case,image | p01,a.nii => p1,12,23,34 => Did you mean 'p01'?
            froc => case,image | 1,a.nii => 1,12,23,34 | 1,12,23,34 => already has a lesion
            froc => case,image | 1,a.nii => 1,-12,-23,34 => change the signs of x_mm and y_mm
            froc => case,image | 1,a.nii => 1,1,2,3 => runs from (9, 18.5, 28) to (21, 33.5, 52)
            eroc => case,image | 1,a.nii => 1,12,23,34 => no column 'true_value'
            lroc => case,image | 1,a.nii | 2,b.nii => 1,12,23,34 | 1,14,23,34 => has 2 lesions, and LROC allows one
            """)
    void tablesThatCannotMakeAStudyAreRefused(String keys, String cases, @Nullable String lesions, String message) {
        if (lesions != null) {
            folder.lesions(lesions);
        }
        assertThat(folder.cases(cases).refusal("paradigm: " + keys)).contains(message);
    }

    @Test
    void trainingIsBalancedSeededAndByPatient() {
        List<String> rows = new ArrayList<>();
        for (int n = 0; n < 24; n++) {
            rows.add(n + ",a.nii," + (n < 8 ? "diseased" : "normal") + ",p" + n / 2);
        }
        Function<Integer, List<Item>> training = seed -> folder
                .cases("case,image,truth,patient | " + String.join(" | ", rows))
                .read("paradigm: roc | training: 4 | design: {seed: " + seed + "}")
                .items()
                .stream()
                .filter(item -> item.block() == Block.TRAINING)
                .toList();

        List<Item> drawn = training.apply(1);
        assertThat(drawn).hasSize(8).filteredOn(Item::diseased).hasSize(4);
        assertThat(Groups.distinct(drawn, Item::patient)).hasSize(4);
        Collections.reverse(rows);
        assertThat(training.apply(1)).containsExactlyInAnyOrderElementsOf(drawn);
        assertThat(Set.copyOf(training.apply(2))).isNotEqualTo(Set.copyOf(drawn));
    }

    @Test
    void aTrialsCountsJoinItsMethodsNames() {
        folder.cases("a.nii b.nii c.nii d.nii")
                .file("out/images/lesions.csv", "case,x_mm,y_mm,z_mm | 1,12,23,34 | 1,14,23,34")
                .file(
                        "out/images/cases.csv",
                        "case,method,true_counts,image | 1,osem,5000000,../../a.nii | 1,osem,250000,../../b.nii | 1,cnn,5000000,../../c.nii");

        assertThat(folder.readAlone("paradigm: froc | trial: out").items())
                .map(Item::method)
                .containsExactly("osem at 5M", "osem at 250k", "cnn at 5M");
        assertThat(folder.readAlone("paradigm: froc | trial: out/images | methods: [osem]")
                        .items())
                .map(Item::method)
                .containsExactly("osem at 5M", "osem at 250k");
        assertThat(folder.refusal(() -> folder.readAlone("paradigm: lroc | trial: out")))
                .contains("run the trial again");
        assertThat(folder.refusal(() -> folder.readAlone("paradigm: froc | trial: none")))
                .contains("--save-images");
    }

    @Test
    void theWordingFollowsTheSettings() {
        Design design = folder.cases("case,image,truth,block | 1,a.nii,1,test | 2,b.nii,0,test | 3,c.nii,0,train")
                .read(
                        "paradigm: roc | scale: 100 | box: true | comments: false | view: {mode: slice, plane: coronal, lock_window: true}")
                .design();

        assertThat(design.task().scale()).isEqualTo(new Scale(0, 100, "Definitely no lesion", "Definitely a lesion"));
        assertThat(design.instructions())
                .contains("from 0 (", "box", "one coronal slice", "window is fixed", "practice")
                .doesNotContain("comment", "projection");
    }

    @Test
    void whatTellsArmsApartIsWarnedOf() {
        Grid coarse = Grid.aligned(6, 5, 3, new Vec3(2, 3, 8), new Vec3(10, 20, 32));
        for (int n = 1; n <= 4; n++) {
            folder.image("b" + n + ".nii", Folder.noise("b" + n, coarse, Unit.BQ_PER_ML, 5000));
        }
        List<String> warnings = folder.cases(TWO_ARMS)
                .lesions("1,12,23,34 | 2,12,23,34")
                .read("paradigm: froc | title: OSEM, or not?")
                .warnings();

        assertThat(String.join("\n", warnings))
                .contains(
                        "'osem' and 'smooth' differ in grid in cases 1, 2, 3, 4",
                        "differ in unit: suv against bq/ml",
                        "differ in value range",
                        "the title, where a method is named: osem");
    }

    @Test
    void whatTellsTruthsApartAndRepeatedImagesAreWarnedOf() {
        Grid longer = Grid.aligned(6, 5, 7, new Vec3(2, 3, 4), Vec3.ZERO);
        folder.image("d.nii", Folder.noise("d", longer, Unit.SUV, 3))
                .image("copy.nii", Folder.noise("n.nii", Folder.GRID, Unit.SUV, 1));
        List<String> warnings = folder.cases(
                        "case,method,image,truth,block | 1,a,d.nii,1,test | 2,a,n.nii,0,test | 1,b,d.nii,1,test | 2,b,m.nii,0,test | 3,a,copy.nii,0,training")
                .read("paradigm: roc | title: Read a case")
                .warnings();

        assertThat(String.join("\n", warnings))
                .contains(
                        "normal cases under 'a' differ in grid",
                        "normal cases under 'a' differ in value range",
                        "identical images in case 1",
                        "both training and test, so readers are told its truth: cases 2, 3")
                .doesNotContain("method is named");
    }

    @Test
    void dicomInAZipIsShownInSuvOverItsCt() {
        Path scans = SharedData.path("reference/images/dicom/sts-002-crop.zip").toAbsolutePath();
        folder.cases("case,image,series,ct,ct_series,truth | 1," + scans + ",PT," + scans + ",CT,1 | 2,a.nii,,,,0")
                .file("study.yaml", "paradigm: roc | cases: cases.csv");
        Supplier<Draft> read =
                () -> StudySource.read(folder.path.resolve("study.yaml"), store.images(), Workers.ONE, Progress.NONE);
        assertThat(read.get().warnings()).anyMatch(warning -> warning.startsWith("No CT is shown, because row 3"));

        folder.file(
                "cases.csv",
                "case,image,series,ct,ct_series,truth | 1,Z,PT,Z,CT,1 | 2,Z/pet,,Z/ct,,0"
                        .replace("Z", scans.toString()));
        Draft draft = read.get();
        assertThat(draft.design().display().unit()).isEqualTo("SUV");
        assertThat(draft.items().get(0).images())
                .isEqualTo(draft.items().get(1).images())
                .map(Shown::ct)
                .doesNotContainNull();
    }

    @Test
    void oneWindowLeavesRoomForLesionsAndFollowsValuesFarFromZero() {
        float[] flat = new float[100_000];
        Arrays.fill(flat, 1);
        flat[5] = 40;
        assertThat(Window.pooled(List.of(Values.of(flat, 1000)))).isEqualTo(new Window(0, 2));
        Arrays.fill(flat, 0, 80_000, 0);
        Arrays.fill(flat, 0, 1000, 40);
        assertThat(Window.pooled(List.of(Values.of(flat, flat.length)))).isEqualTo(new Window(0, 6));
        assertThat(List.of(new float[] {0, 0}, new float[] {-30, 0, 50}, new float[] {1000, 1010, 1020}))
                .map(values -> Window.pooled(List.of(Values.of(values, 1000))))
                .extracting(Window::low, Window::high)
                .containsExactly(tuple(0.0, 1.0), tuple(-30.0, 50.0), tuple(1000.0, 1020.0));
    }

    @Test
    void erocNeedsNormalCasesThoughFrocDoesNot() {
        folder.cases("case,image | 1,a1.nii | 2,a2.nii")
                .file("lesions.csv", "case,x_mm,y_mm,z_mm,true_value | 1,12,23,34,8 | 2,14,26,38,9");
        assertThat(folder.read("paradigm: froc").items()).hasSize(2);
        assertThat(folder.refusal("paradigm: eroc")).contains("0 normal patients, so EROC has nothing to measure");
    }

    @Test
    void anArmThatHasMovedUnderItsLesionsIsWarnedOf() {
        folder.image("b1.nii", Folder.noise("b1", Folder.GRID.moved(new Vec3(0, 0, -8)), Unit.SUV, 1))
                .cases(TWO_ARMS)
                .lesions("1,12,23,34 | 2,14,26,38");
        assertThat(folder.read("paradigm: froc").warnings())
                .singleElement()
                .asString()
                .contains("different places in the patient in case 1:", "(15, 26, 40) against (15, 26, 32)");
    }

    @Test
    void slicesOfOneCaseAtDifferentHeightsCannotBeMarked() {
        Grid slice = Folder.GRID.block(0, 0, 0, 6, 5, 1);
        folder.image("a.nii", Folder.noise("a", slice, Unit.SUV, 1))
                .image("b.nii", Folder.noise("b", slice.moved(new Vec3(0, 0, -30)), Unit.SUV, 1))
                .cases("case,method,image | 1,osem,a.nii | 1,smooth,b.nii")
                .file("lesions.csv", "case,x_mm,y_mm | 1,12,23");
        assertThat(folder.refusal("paradigm: froc")).contains("case '1' is a slice at another z in row 2");
    }
}
