package org.merit.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.merit.core.InputException;
import org.merit.core.result.Result;
import org.merit.io.InputFiles;
import org.w3c.dom.Document;
import org.w3c.dom.Element;

class ReportTest {
    private static final String MARKUP = "=<script>alert(\"a\")</script>&'\u00b5";

    @TempDir
    Path out;

    @Test
    void jsonHasTheDocumentedShapeAndFullPrecision() throws IOException {
        JsonNode json = new ObjectMapper().readTree(Report.json(Samples.result(MARKUP)));
        assertThat(json.fieldNames())
                .toIterable()
                .containsExactly("command", "version", "inputs", "settings", "warnings", "claim", "tables");
        assertThat(json.at("/inputs/0/sha256").textValue()).isEqualTo(Samples.HASH);
        assertThat(json.at("/tables/figures/0/method").textValue()).isEqualTo(MARKUP);
        assertThat(json.at("/tables/figures/0/estimate").doubleValue()).isEqualTo(-0.1 - 0.2);
        assertThat(json.at("/tables/figures/1/method").textValue()).isEqualTo("007");
        assertThat(json.at("/tables/figures/1/lower").isNull()).isTrue();
        assertThat(json.at("/settings/prior").isNull()).isTrue();
        assertThat(json.at("/tables/lesions")).hasSize(2);
    }

    @Test
    void theSummaryIsRoundedAlignedAndFreeOfControlCharacters() {
        assertThat(Report.summary(Samples.result("a\u001bb"))
                        .replace('\ufffd', '?')
                        .replace('\u2013', '_'))
                .isEqualTo("""
                a?b

                a?b

                a?b
                  Method  True counts  Estimate          Interval       p
                  a?b              2M    -0.300  -0.450 to -0.150  <0.001
                  007             20M      1235                 _   0.250

                Warning: a?b
                """);
    }

    @Test
    void usersTextStaysTextInEveryFile() throws Exception {
        Report.write(Samples.result(MARKUP + "\u0001"), out);
        assertThat(Files.readString(out.resolve("report.html")))
                .doesNotContain("<script", "NaN", "Infinity")
                .contains("&lt;script&gt;", "\u00b5");
        for (String name : List.of("bias", "slices")) {
            assertThat(svg(name).getElementsByTagName("script").getLength()).isZero();
            assertThat(svg(name).getDocumentElement().getTextContent()).contains(MARKUP);
        }
        assertThat(Files.readString(out.resolve("tables/figures.csv")))
                .contains("\n\"'=<script>", ",2000000,-0.30000000000000004,", "1234.56,,,0.25");
    }

    @Test
    void thePageStandsAloneAndPutsTheAnswerFirst() throws IOException {
        Report.write(Samples.result("osem"), out);
        String page = Files.readString(out.resolve("report.html"));
        assertThat(page)
                .containsSubsequence(
                        "class=\"answer\"",
                        "class=\"warnings\"",
                        "data:image/png",
                        "<polyline",
                        "<table",
                        "RELAINCE",
                        Samples.HASH)
                .doesNotContain("Only data")
                .doesNotContainPattern("(src|href)=\"(?!data:)");
    }

    @Test
    void aSliceIsInverseGreyUprightAndInProportion() throws Exception {
        Report.write(Samples.result("osem"), out);
        Element image = (Element) svg("slices").getElementsByTagName("image").item(0);
        byte[] png = Base64.getDecoder().decode(image.getAttribute("xlink:href").split(",")[1]);
        BufferedImage pixels = ImageIO.read(new ByteArrayInputStream(png));
        // 4 in a window of 0 to 5 is 255 / 5 = 51, at the top right.
        assertThat(pixels.getRaster().getPixels(0, 0, 5, 2, new int[10]))
                .containsExactly(255, 255, 255, 255, 51, 255, 255, 255, 255, 255);
        double width = Double.parseDouble(image.getAttribute("width"));
        assertThat(Double.parseDouble(image.getAttribute("height"))).isEqualTo(width * 8 / 10);
        Element ring = (Element) svg("slices").getElementsByTagName("circle").item(0);
        assertThat(Double.parseDouble(ring.getAttribute("cx"))).isEqualTo(width * 9 / 10);
        assertThat(Double.parseDouble(ring.getAttribute("cy"))).isEqualTo(width * 2 / 10);
    }

    @Test
    void aSecondRunRemovesOnlyItsOwnStaleFiles() throws IOException {
        Report.write(Samples.result("osem"), out);
        Files.writeString(out.resolve("tables/mine.csv"), "mine");
        Files.writeString(out.resolve("figures/bias.svg"), "edited");
        Result.Input input = InputFiles.describe(out.resolve("tables/lesions.csv"));
        Report.write(Result.builder("info", "Empty").input(input).build(), out);
        assertThat(out.resolve("tables").toFile().list()).containsExactlyInAnyOrder("mine.csv", "lesions.csv");
        assertThat(out.resolve("figures").toFile().list()).containsExactly("bias.svg");
    }

    @Test
    void aBlockedFileIsFoundBeforeAnyIsWritten() throws IOException {
        Files.writeString(out.resolve("figures"), "in the way");
        assertThatThrownBy(() -> Report.write(Samples.result("osem"), out))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("is not a folder");
        assertThat(out.toFile().list()).containsExactly("figures");
    }

    private Document svg(String name) throws Exception {
        return DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(out.resolve("figures/" + name + ".svg").toFile());
    }
}
