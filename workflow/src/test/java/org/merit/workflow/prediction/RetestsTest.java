package org.merit.workflow.prediction;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.merit.io.features.FeatureTables;
import org.merit.learn.outcome.Retest;

class RetestsTest {
    @Test
    void repeatsBelongToTheCohortsPatientWhicheverOfThemIsItsScan(@TempDir Path folder) throws IOException {
        StringBuilder text = new StringBuilder("case,patient,stat_mean\n");
        for (int i = 0; i < 10; i++) {
            text.append("again%1$s,r%1$s,%1$s.5\nscan%1$s,r%1$s,%1$s.25\n".formatted(i));
        }
        Retest retest = Retests.of(
                FeatureTables.read(Files.writeString(folder.resolve("retest.csv"), text)),
                "any",
                List.of("stat_mean"),
                Map.of("again0", "p0", "scan1", "p1"));
        assertThat(retest.features().get("stat_mean"))
                .extracting(lesion -> lesion.patient())
                .startsWith("p0", "p1", "r2");
    }
}
