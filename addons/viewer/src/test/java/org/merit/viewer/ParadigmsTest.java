package org.merit.viewer;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.merit.viewer.TinyStudy.A;
import static org.merit.viewer.TinyStudy.B;
import static org.merit.viewer.TinyStudy.CLEAR;

import com.microsoft.playwright.Page;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.merit.core.image.Vec3;
import org.merit.reader.design.Answer;

/**
 * Each paradigm from its creation to its report. An area is the share of the pairs of a diseased and a normal case
 * that are ranked rightly, with ties as halves; here there are 3 x 2 pairs.
 */
class ParadigmsTest {
    @RegisterExtension
    static Chromium chromium = new Chromium();

    private Site site;
    private TinyStudy files;
    private Page organiser;

    @BeforeEach
    void serve(@TempDir Path data, @TempDir Path folder) {
        site = new Site(data, Clock.systemUTC());
        files = new TinyStudy(folder);
        organiser = site.setUp(chromium.newPage());
    }

    @AfterEach
    void stop() {
        site.close();
    }

    @Test
    void twoAlternativesByMouse() throws IOException {
        ReaderPage reader = start(files.alternatives(2), "paradigm: afc\ncomments: true\nview: {mode: slice}");
        int right = placeOfLesion(reader, 2);
        reader.press("Image " + (2 - right));
        reader.pick("Confidence", 2);
        assertThat(reader.feedback()).containsText("Not correct");
        assertThat(reader.at(".place.right")).hasAttribute("aria-label", "Image " + (right + 1));
        reader.beginTest();

        reader.readSession("done", number -> {
            int place = placeOfLesion(reader, 2);
            reader.press("Image " + (number == 4 ? 2 - place : place + 1));
            reader.pick("Confidence", number - 1);
            if (number == 4) {
                reader.at("#comment").fill("Noisy");
            }
            reader.press("Submit");
        });

        assertThat(site.answerTo(4).comment()).isEqualTo("Noisy");
        assertThat(site.answerTo(5).comment()).isEmpty();
        assertThat(site.answerTo(5).rating()).isEqualTo(4);
        assertReports(4 / 5.0);
    }

    @Test
    void fourAlternativesByKeys() throws IOException {
        ReaderPage reader =
                start(files.alternatives(4).withoutTraining(), "paradigm: afc\nalternatives: 4\nview: {mode: slice}");
        reader.readSession("done", number -> {
            int place = placeOfLesion(reader, 4);
            reader.keys("1", "5", "Backspace", "n");
            assertThat(reader.at(".place:focus-within")).hasAttribute("aria-label", "Image 2");
            reader.type((number < 4 ? (place + 1) % 4 : place) + 1);
            reader.keys("Enter", "3", "Enter");
        });

        assertThat(site.recorded()).allMatch(one -> one.answer().rating() == 3);
        assertReports(3 / 5.0);
    }

    @Test
    void discreteRocMadeInTheOrganisersForm() throws IOException {
        organiser.navigate(site.address() + "/organiser/new");
        organiser.setInputFiles("#folder", files.single().write());
        organiser.fill("[name=name]", "From the form");
        organiser.selectOption("[name=paradigm]", "roc");
        Site.press(organiser, "Create study");
        organiser.fill("#names", Site.READER);
        Site.press(organiser, "Make links");
        ReaderPage reader = ReaderPage.start(chromium.newPage(), organiser.inputValue("#link-0"));

        assertThat(reader.at("#fields :checked")).hasCount(0);
        reader.pick("Rating", 5);
        assertThat(reader.feedback()).containsText("This case has one lesion");
        reader.beginTest();
        Map<Integer, Integer> ratings = Map.of(2, 1, 3, 3, 4, 3, 5, 5, 6, 2);
        reader.readSession("done", number -> {
            assertThat(reader.at("#feedback")).isEmpty();
            reader.pick("Rating", ratings.get(number));
            reader.press("Submit");
        });

        // Against the normal cases' 1 and 3, a 3 wins 1.5, a 5 wins 2 and a 2 wins 1.
        assertReports(4.5 / 6);
    }

    @Test
    void rocFromZeroToAHundredWithABox() throws IOException {
        ReaderPage reader = start(files.single().withoutTraining(), "paradigm: roc\nscale: 100\nbox: true");
        reader.readSession("done", number -> {
            assertThat(reader.at("#rating-number")).hasValue("");
            switch (number) {
                case 2 -> reader.type(0);
                case 3 -> reader.at("aside [type=range]").click();
                case 4 -> {
                    reader.drag(CLEAR, A);
                    reader.type(101);
                    reader.keys("Enter", "Backspace", "0");
                }
                case 5 -> {
                    reader.drag(CLEAR, A);
                    reader.press("Remove the box");
                    reader.type(49);
                }
                default -> reader.type(51);
            }
            reader.keys("Enter");
        });

        assertThat(IntStream.of(2, 3, 4).map(number -> site.answerTo(number).rating()))
                .containsExactly(0, 50, 100);
        Answer.Box box = site.answerTo(4).box();
        assertNear(inPlane(box.fromMm()), CLEAR);
        assertNear(inPlane(box.toMm()), A);
        assertThat(site.answerTo(5).box()).isNull();
        // Against 0 and 50, only the 49 loses, and once.
        assertReports(5 / 6.0);
    }

    @Test
    void lrocKeepsOneMark() throws IOException {
        ReaderPage reader = start(files.single().withoutTraining(), "paradigm: lroc\nacceptance_radius_mm: 5");
        Map<Integer, Integer> ratings = Map.of(2, 2, 3, 4, 4, 5, 5, 4, 6, 5);
        reader.readSession("done", number -> {
            reader.keys("0", "Enter");
            reader.click(B);
            reader.click(number == 4 || number == 5 ? A : CLEAR);
            reader.pick("Rating", ratings.get(number));
            reader.keys("Enter");
        });

        // Against 2 and 4, the hit rated 5 wins 2, the hit rated 4 wins 1.5, and the miss nothing.
        assertReports(3.5 / 6);
    }

    @Test
    void frocMarksArePlacedMovedRatedAndDeleted() throws IOException {
        ReaderPage reader = start(files.single(List.of("osem"), A, B), "paradigm: froc\nacceptance_radius_mm: 5");
        mark(reader, CLEAR, 4);
        assertThat(reader.feedback()).containsText("Lesion 1 missed");
        assertThat(reader.at("#feedback")).containsText("Mark 1 found no lesion");
        reader.beginTest();

        reader.readSession("done", number -> {
            switch (number) {
                case 2 -> reader.press("No lesion");
                case 3 -> mark(reader, CLEAR, 3);
                case 4 -> {
                    mark(reader, CLEAR, 5);
                    reader.drag(CLEAR, A);
                }
                case 5 -> {
                    mark(reader, A, 1);
                    mark(reader, B, 5);
                    reader.press("Delete");
                    reader.press("Mark 1");
                    reader.pick("Rating", 3);
                }
                default -> mark(reader, A, 2);
            }
            reader.press("Submit");
        });

        assertThat(site.answerTo(5).marks()).hasSize(1);
        assertNear(site.answerTo(4).marks().get(0).positionMm(), A);
        // Against no mark and a 3: the 5 wins 2 and the 3 wins 1.5. Case 6 has a 2, which wins 1, and a missed
        // lesion, which ties with no mark; each has half the weight.
        assertReports((2 + 1.5 + (1 + 0.5) / 2) / 6);
    }

    @Test
    void erocWhollyByKeyboard() throws IOException {
        ReaderPage reader = start(files.single(List.of("osem"), A, B).withoutTraining(), """
                paradigm: eroc
                acceptance_radius_mm: 4
                comments: true
                measurement: {name: Diameter in mm, utility: relative-within(0.2)}""");
        Map<Integer, String> ratingThenSize = Map.of(3, "38", 4, "510,5", 5, "415", 6, "29.0");
        reader.readSession("done", number -> {
            if (number == 2) {
                reader.keys("0", "c");
                reader.type("no 3 mm node");
            } else {
                // The mark starts a slice away. The lesion is four voxels to the right of the centre and two up.
                reader.keys("PageUp", "m", "PageDown", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowRight");
                reader.keys("ArrowUp", "ArrowUp", "g");
                reader.type(ratingThenSize.get(number));
            }
            reader.keys("Enter", "Enter");
        });

        assertThat(site.answerTo(2).comment()).isEqualTo("no 3 mm node");
        assertThat(site.answerTo(4).marks().get(0).measurement()).isEqualTo(10.5);
        // Four lesions of size 10, against no mark and a 3. The 5 wins 2 and the 2 wins 1; the 4 was measured badly.
        assertReports(3 / 8.0);
    }

    private ReaderPage start(TinyStudy study, String settings) throws IOException {
        return ReaderPage.start(chromium.newPage(), site.create(study.write(settings)));
    }

    private static int placeOfLesion(ReaderPage reader, int places) {
        return IntStream.range(0, places)
                .filter(place -> reader.valueAt(place, A) == TinyStudy.LESION_SUV)
                .findFirst()
                .orElseThrow();
    }

    private static void mark(ReaderPage reader, Vec3 mm, int rating) {
        reader.click(mm);
        reader.pick("Rating", rating);
    }

    private static Vec3 inPlane(Vec3 mm) {
        return new Vec3(mm.x(), mm.y(), 0);
    }

    /** Within the smallest side of a voxel. */
    private static void assertNear(Vec3 actualMm, Vec3 expectedMm) {
        assertThat(actualMm.minus(expectedMm).length())
                .as("%s from %s", actualMm, expectedMm)
                .isLessThan(3);
    }

    /** The report prints at least two decimals. */
    private void assertReports(double figure) {
        assertEquals(figure, Double.parseDouble(site.reportedFigure(organiser)), 0.005);
    }
}
