package org.merit.workflow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.merit.core.InputException;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.result.Result;
import org.merit.io.image.ImageOptions;

class CohortTest {
    private static final ImageOptions HEAVY = new ImageOptions(null, null, null, null, 99.0, null, null, null, null);

    @TempDir
    Path folder;

    @Test
    void rowsGivePathsOptionsAndColumnsToPassOn() throws IOException {
        List<Cohort.Case> cases = read(
                        "Case ID;Image;Mask;Weight (kg);Sex;Modality\n007;a\\pet;a.nii;70,5;female;PET\n1e5;b;;NA;1;01\n",
                        false)
                .cases();
        assertThat(cases).extracting(Cohort.Case::id).containsExactly("007", "1e5");
        assertThat(cases).extracting(Cohort.Case::image).containsExactly(folder.resolve("a/pet"), folder.resolve("b"));
        assertThat(cases).extracting(Cohort.Case::mask).containsExactly(folder.resolve("a.nii"), null);
        assertThat(cases).extracting(subject -> subject.options().weightKg()).containsExactly(70.5, 99.0);
        assertThat(cases).extracting(subject -> subject.options().sex()).containsExactly("F", null);
        assertThat(cases.get(1).passed())
                .containsExactly(Map.entry("Weight (kg)", "NA"), Map.entry("Sex", "1"), Map.entry("Modality", "01"));
    }

    @Test
    void badCasesAreNamedAndLoseNoOther() throws IOException {
        Cohort.Outcome<String> outcome = read(
                        "case,image,mask,weight_kg\na,x,y,\nb,x,,\nc,x,y,heavy\nd,x,y,\ne,x,y,\nf,x,y,\n", true)
                .run(new Workers(2), Progress.NONE, (subject, workers) -> switch (subject.id()) {
                    case "d" -> throw new InputException("cut off");
                    case "e" -> throw new IllegalStateException("slip");
                    default -> subject.id();
                });
        assertThat(outcome.done()).extracting(Cohort.Done::value).containsExactly("a", "f");
        assertThat(outcome.failed()).extracting(Cohort.Failure::row).containsExactly(3, 4, 5, 6);
        Result.Builder result = Result.builder("test", "Test");
        outcome.addTo(result);
        assertThat(result.build().warnings()).hasSize(4).contains("Case d is left out: cut off");
        assertThat(result.build().table("failed_cases").get(1, "reason"))
                .asString()
                .contains("row 4", "'heavy'");
    }

    @Test
    void aWeightOrDoseInNoKnownUnitIsPointedOut() throws IOException {
        assertThat(read("case,image,weight,Dose (mCi),height_cm,site\na,x,70,8,170,north\n", false)
                        .run(Workers.ONE, Progress.NONE, (subject, workers) -> subject.id())
                        .warnings())
                .satisfiesExactly(
                        text -> assertThat(text).contains("'weight'"),
                        text -> assertThat(text).contains("'Dose (mCi)'"));
    }

    @Test
    void aCaseThatRanOutOfMemoryIsRunAgainAlone() throws IOException {
        AtomicBoolean crowded = new AtomicBoolean(true);
        Cohort.Outcome<String> outcome = read("case,image\na,x\nb,x\n", false)
                .run(new Workers(2), Progress.NONE, (subject, workers) -> {
                    if (crowded.getAndSet(false)) {
                        throw new OutOfMemoryError();
                    }
                    return subject.id();
                });
        assertThat(outcome.done()).extracting(Cohort.Done::value).containsExactly("a", "b");
    }

    @Test
    void repeatedIdsAndCohortsWithoutAResultAreRefused() {
        assertThatThrownBy(() -> read("case,image\na,x\na,y\n", false))
                .hasMessageContainingAll("row 3", "repeats 'a' from row 2");
        assertThatThrownBy(
                        () -> read("case,image\na,\n", false).run(Workers.ONE, Progress.NONE, (subject, workers) -> 1))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("no case gave a result", "is empty");
    }

    private Cohort read(String text, boolean needsMask) throws IOException {
        return Cohort.read(Files.writeString(folder.resolve("cases.csv"), text), HEAVY, needsMask);
    }
}
