package org.merit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.merit.core.SharedData;

/** The steps of examples/segmenters/run.sh on real scans, with fewer methods and patients. */
class JudgingSegmentersTest {
    private static final String METHODS = "threshold-40,threshold-50,background-50";

    @TempDir
    Path folder;

    @Test
    void thePhantomsSpheresGoFromNemaThroughSegmentToAccuracy() throws IOException {
        Path scan =
                SharedData.path("reference/images/dicom/nema-iq-two-recons.zip").resolve("recon-2");
        JsonNode nema = Run.merit("nema", scan, "--out", folder.resolve("spheres"), "--json")
                .json();
        // The nominal volumes of the 10 and 37 mm spheres.
        assertThat(nema.at("/tables/seeds/0/true_volume_ml").asDouble()).isCloseTo(0.52, within(0.005));
        assertThat(nema.at("/tables/seeds/5/true_volume_ml").asDouble()).isCloseTo(26.52, within(0.005));
        JsonNode lesions = segment(folder.resolve("spheres/tables/seeds.csv"), "--reach-mm=28");
        assertThat(lesions).hasSize(18);
        double bias = 0;
        for (JsonNode lesion : lesions) {
            double error = lesion.get("volume_ml").asDouble()
                            / lesion.get("true_volume_ml").asDouble()
                    - 1;
            assertThat(error).as("A seed must find its own sphere").isBetween(-0.6, 1.0);
            bias += lesion.get("method").asText().equals("threshold-50") ? error / 6 : 0;
        }
        assertThat(analyze("accuracy").at("/tables/figures"))
                .filteredOn(row -> row.get("method").asText().equals("threshold-50")
                        && row.get("figure").asText().equals("relative_bias"))
                .singleElement()
                .extracting(row -> row.get("estimate").asDouble(), InstanceOfAssertFactories.DOUBLE)
                .isCloseTo(bias, within(1e-9));
    }

    @Test
    void aFewPatientsGoFromSegmentToARankingThatIsNotSupported() throws IOException {
        Path zip = SharedData.path("reference/images/volumes/sarcoma-pet-51.zip");
        Path cases = Files.writeString(
                folder.resolve("cases.csv"),
                IntStream.rangeClosed(1, 13)
                        .mapToObj(n -> String.format(
                                Locale.ROOT,
                                "%d,%2$s/STS_%1$03d/PET_image.nii.gz,%2$s/STS_%1$03d/PET_mask.nii.gz\n",
                                n,
                                zip))
                        .collect(Collectors.joining("", "case,image,mask\n", "")));
        assertThat(segment(cases, "--seed-from-mask")).hasSize(3 * 13);
        JsonNode ranking = analyze("nogold", "--log", "--resamples=40").at("/tables/ranking");
        assertThat(ranking.findValuesAsText("method")).containsExactlyInAnyOrder(METHODS.split(",", -1));
        assertThat(ranking.findValuesAsText("supported")).containsOnly("false");
    }

    private JsonNode segment(Path cases, String option) throws IOException {
        return Run.merit(
                        "segment",
                        "--cases",
                        cases,
                        "--method",
                        METHODS,
                        option,
                        "--out",
                        folder.resolve("outlines"),
                        "--json")
                .json()
                .at("/tables/lesions");
    }

    private JsonNode analyze(String kind, String... options) throws IOException {
        Stream<Object> words = Stream.of(
                "analyze", kind, folder.resolve("outlines/tables/lesions.csv"), "--measure=volume_ml", "--json");
        return Run.merit(Stream.concat(words, Stream.of(options)).toArray()).json();
    }
}
