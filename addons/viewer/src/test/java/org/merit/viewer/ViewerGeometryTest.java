package org.merit.viewer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.merit.viewer.ViewerScenes.ALIGNED;
import static org.merit.viewer.ViewerScenes.FLIPPED;
import static org.merit.viewer.ViewerScenes.LESION;
import static org.merit.viewer.ViewerScenes.SPACING;
import static org.merit.viewer.ViewerScenes.display;
import static org.merit.viewer.ViewerScenes.pet;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import java.awt.geom.Point2D;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.core.result.Plane;
import org.merit.reader.design.Display.Mode;

/** A lesion is found by its pixels, and a click there must give its place in the patient. */
class ViewerGeometryTest {
    @RegisterExtension
    static Chromium chromium = new Chromium();

    private static ViewerBench bench;
    private Page page;

    @BeforeAll
    static void serve(@TempDir Path data) {
        bench = new ViewerBench(data);
    }

    @AfterAll
    static void stop() {
        bench.close();
    }

    @Test
    void aClickLandsOnTheLesionInEveryPlaneHoweverTheImageIsStored() {
        page = bench.open(chromium.newPage());
        for (Grid grid : List.of(ALIGNED, FLIPPED)) {
            bench.show(ViewerScenes.volume(), 1, pet(grid), null, LESION);
            for (Plane plane : Plane.values()) {
                PanePixels pane = PanePixels.of(page, plane);
                // Left and back are on the screen's right. Back is down in the axial plane, and the head is up.
                assertThat(pane.spot().getX()).isGreaterThan(pane.middle().getX() + 20);
                double below = pane.spot().getY() - pane.middle().getY();
                assertThat(plane == Plane.AXIAL ? below : -below).isGreaterThan(20);
                assertClickFindsLesion(pane);
            }
            assertThat(bench.at(LESION, "v.valueAt(mm)")).isEqualTo(6);
        }
    }

    @Test
    void alsoAfterZoomPanAndResizeOnADenseScreen() {
        page = bench.open(chromium.newPage(
                new Browser.NewContextOptions().setViewportSize(900, 600).setDeviceScaleFactor(2)));
        bench.show(ViewerScenes.volume(), 1, pet(FLIPPED), null, LESION);
        bench.press("+", "+", "+");
        Point2D before = PanePixels.of(page, Plane.AXIAL).spot();
        page.keyboard().down("Shift");
        bench.drag(200, 200, 140, 170);
        page.keyboard().up("Shift");
        Point2D after = PanePixels.of(page, Plane.AXIAL).spot();
        assertThat(after.distance(before.getX() - 60, before.getY() - 30)).isLessThan(1);

        page.setViewportSize(701, 653);
        for (Plane plane : Plane.values()) {
            assertClickFindsLesion(PanePixels.of(page, plane));
        }
        assertThat(page.locator("[data-plane=AXIAL] canvas").evaluate("c => Math.round(c.width / c.clientWidth)"))
                .isEqualTo(2);
    }

    @Test
    void aCtOnAnotherGridLiesUnderTheLesion() {
        page = bench.open(chromium.newPage());
        bench.show(display(Mode.VOLUME, Plane.AXIAL, false, true, false), 1, pet(FLIPPED), ViewerScenes.ct(), LESION);
        page.getByText(Pattern.compile("^6 SUV .* 900 HU$")).waitFor();
        for (String layers : List.of("Fused (F)", "CT (F)")) {
            page.getByTitle(layers).click();
            for (Plane plane : Plane.values()) {
                assertClickFindsLesion(PanePixels.of(page, plane));
            }
        }
    }

    @Test
    void oneSliceKeepsItsPlaceInThePatient() {
        page = bench.open(chromium.newPage());
        for (Plane plane : Plane.values()) {
            bench.show(display(Mode.SLICE, plane, false, true, false), 1, pet(FLIPPED), ViewerScenes.ct(), LESION);
            assertThat(page.locator(".viewer-pane:visible").count()).isEqualTo(1);
            assertClickFindsLesion(PanePixels.of(page, plane));
            bench.press("f", "f");
            assertClickFindsLesion(PanePixels.of(page, plane));
        }
    }

    @Test
    void fixedPlanesDoNotScroll() {
        page = bench.open(chromium.newPage());
        bench.show(display(Mode.PLANES, Plane.AXIAL, false, false, false), 1, pet(FLIPPED), null, LESION);
        Point2D middle = PanePixels.of(page, Plane.AXIAL).middle();
        page.mouse().click(middle.getX(), middle.getY());
        bench.press("PageDown", "Shift+PageDown", "p", "ArrowDown", "ArrowDown");
        for (Plane plane : Plane.values()) {
            assertClickFindsLesion(PanePixels.of(page, plane));
        }
    }

    @Test
    void theProjectionShowsTheMaximumAndLeadsToItFromAnySide() {
        page = bench.open(chromium.newPage());
        Volume image = pet(FLIPPED);
        // In front of the lesion, which a blended rendering would dim and a sum would brighten.
        ViewerScenes.put(image, LESION.minus(new Vec3(0, 40, 0)), 2);
        ViewerScenes.put(image, LESION, 4.5f);
        bench.show(display(Mode.VOLUME, Plane.AXIAL, false, false, true), 1, image, null, ALIGNED.origin());
        // 4.5 / 6 of white. The peak lies up to half a pixel from a pixel's centre, on a slope of 3 levels a pixel.
        assertThat(PanePixels.of(page, "MIP").brightest()).isBetween(191 - 12, 191 + 1);

        for (int view = 0; view < 4; view++) {
            bench.at(ALIGNED.origin(), "v.goTo(mm)");
            PanePixels pane = PanePixels.of(page, "MIP");
            page.mouse().click(pane.spot().getX(), pane.spot().getY());
            assertThat(bench.cursor().minus(LESION).length()).isCloseTo(0, within(1e-3));
            // At 0, 75, 150 and 225 degrees.
            assertThat(pane.spot().getX() > pane.middle().getX()).isEqualTo(view < 2);
            bench.press("q", "q", "q", "q", "q");
        }

        bench.at(LESION.minus(new Vec3(0, 40, 0)), "v.goTo(mm)");
        bench.press("r", "h");
        assertThat(bench.cursor().minus(LESION).length()).isCloseTo(0, within(1e-3));
    }

    private void assertClickFindsLesion(PanePixels pane) {
        page.evaluate("told.length = 0; v.setTool('mark')");
        Point2D spot = pane.spot();
        page.mouse().click(spot.getX(), spot.getY());
        Vec3 error = bench.position("told.find(each => each.name === 'place').detail")
                .minus(LESION);
        // A quarter of a voxel, so that an error of half a voxel cannot pass.
        for (int axis = 0; axis < 3; axis++) {
            assertThat(error.get(axis)).isCloseTo(0, within(SPACING.get(axis) / 4));
        }
    }
}
