package org.merit.viewer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.merit.viewer.ViewerScenes.FLIPPED;
import static org.merit.viewer.ViewerScenes.LESION;
import static org.merit.viewer.ViewerScenes.display;
import static org.merit.viewer.ViewerScenes.pet;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Mouse;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.MouseButton;
import com.microsoft.playwright.options.WaitForSelectorState;
import java.awt.geom.Point2D;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;
import org.merit.core.result.Plane;
import org.merit.reader.design.Display;
import org.merit.reader.design.Display.Mode;

class ViewerToolsTest {
    @RegisterExtension
    static Chromium chromium = new Chromium();

    private static final Display SLICE = display(Mode.SLICE, Plane.AXIAL, false, false, false);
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
    void theWindowIsTheStudysUntilTheReaderChangesItAndALockedOneNeverChanges() {
        show(SLICE, 1);
        assertBackground(0, 1 / 6.0);
        bench.press("w");
        assertBackground(0, 1 / 7.5);
        page.getByLabel("Top of the window").fill("2");
        bench.press("Enter");
        assertBackground(0, 1 / 2.0);
        page.getByLabel("Bottom of the window").fill("3");
        bench.press("Enter");
        assertThat(page.getByLabel("Bottom of the window").inputValue()).isEqualTo("0");
        dragWith(MouseButton.RIGHT);
        assertBackground(0, 1 / 4.0);
        page.mouse().move(0, 0);
        page.evaluate("present(files)");
        assertThat(page.locator(".viewer-readout").textContent()).isEmpty();
        assertBackground(0, 1 / 6.0);

        bench.show(display(Mode.SLICE, Plane.AXIAL, true, false, false), 1, pet(FLIPPED), null, LESION);
        bench.press("w", "e", "e");
        for (MouseButton button : MouseButton.values()) {
            dragWith(button);
        }
        page.mouse().dblclick(500, 300);
        assertThat(page.getByLabel("Top of the window").isDisabled()).isTrue();
        assertThat(page.locator("button[title=Window]").count()).isZero();
        page.getByLabel("Top of the window")
                .evaluate("top => { top.value = 2; top.dispatchEvent(new Event('change')) }");
        assertBackground(0, 1 / 6.0);
        page.getByLabel("Colour map").selectOption("INVERSE_GREY");
        assertBackground(0, 5 / 6.0);
    }

    @Test
    void theKeyboardAloneMarksMeasuresAndBoxes() {
        show(ViewerScenes.volume(), 1);
        page.evaluate("v.setTool('mark')");
        bench.press("ArrowLeft", "Shift+ArrowUp", "PageUp", "m");
        assertPosition("told.at(-1).detail", new Vec3(-3, -20, 5));

        bench.at(LESION, "{ v.setMarks([{id: 7, positionMm: mm, label: '1', selected: true}]); v.goTo(mm) }");
        bench.press("p", "p", "ArrowRight", "ArrowDown", "PageDown", "g");
        assertThat(page.evaluate("told.at(-1).name")).isEqualTo("move");
        assertPosition("told.at(-1).detail", new Vec3(-3, 4, -5));

        bench.at(LESION, "{ v.setTool('box'); v.goTo(mm) }");
        bench.press("r", "b", "d", "ArrowLeft", "ArrowDown", "d", "PageDown", "b", "m");
        assertPosition("told.at(-1).detail.fromMm", new Vec3(-4.5, -2, -7.5));
        assertPosition("told.at(-1).detail.toMm", new Vec3(1.5, 6, 2.5));
        page.getByText("5.0 mm").waitFor();

        bench.press("?");
        assertThat(page.locator("dialog").innerText())
                .contains("corner of the box")
                .doesNotContain("Place a mark");
        Chromium.screenshot(page, "viewer-keys");
    }

    @Test
    void marksAreDrawnWhereTheyAreAndFollowTheMouse() {
        show(ViewerScenes.volume(), 1);
        bench.at(LESION, "{ v.setTool('mark'); v.setMarks([{id: 7, positionMm: mm, label: '', selected: true}]) }");
        bench.at(LESION, "v.setTruth([{centreMm: mm, radiusMm: 10}])");
        PanePixels pane = PanePixels.of(page, Plane.CORONAL);
        Point2D spot = pane.spot();
        assertThat(spot.distance(pane.middleOf(colour -> colour.getRed() - colour.getBlue() > 150)))
                .isLessThan(1);
        assertThat(spot.distance(pane.middleOf(
                        colour -> colour.getGreen() > 150 && colour.getRed() < 70 && colour.getBlue() < 120)))
                .isLessThan(1);
        Chromium.screenshot(page, "viewer-marks");

        Vec3 target = new Vec3(-30, 0, -20);
        assertThat(onScreen(Plane.CORONAL, Vec3.ZERO).distance(spot)).isLessThan(1);
        drag(Plane.CORONAL, Vec3.ZERO, target);
        assertThat(page.evaluate("told.map(each => each.name)")).isEqualTo(List.of("select", "move"));
        assertThat(bench.position("told.at(-1).detail")
                        .minus(LESION.plus(target))
                        .length())
                .isLessThan(0.5);

        page.mouse().wheel(0, -100);
        page.getByText("15 / 20").waitFor();
    }

    @Test
    void theMouseMeasuresAndDrawsABoxInTwoPlanes() {
        show(ViewerScenes.volume(), 1);
        page.locator("button[title=Ruler]").click();
        drag(Plane.SAGITTAL, new Vec3(0, -24, -32), Vec3.ZERO);
        page.getByText("40.0 mm").waitFor();

        page.evaluate("v.setTool('box')");
        drag(Plane.AXIAL, Vec3.ZERO, new Vec3(-12, -16, 0));
        drag(Plane.CORONAL, new Vec3(-12, 0, -15), new Vec3(0, 0, 5));
        assertPosition("told.at(-1).detail.fromMm", new Vec3(-13.5, -18, -17.5));
        assertPosition("told.at(-1).detail.toMm", new Vec3(1.5, 2, 7.5));
    }

    @Test
    void nineViewersLookAlikeAndKeepNoOldImages() {
        show(SLICE, 9);
        bench.press("Shift+w");
        assertBackground(8, 1 / 4.8);
        Chromium.screenshot(page, "viewer-nine");

        page.evaluate("""
                async () => {
                  window.made = [];
                  for (const [owner, name] of [[niivue.NVImage, 'new'], ...['Texture', 'Buffer', 'Framebuffer',
                      'VertexArray'].map(kind => [WebGL2RenderingContext.prototype, 'create' + kind])]) {
                    const create = owner[name];
                    const note = thing => made.push(new WeakRef(thing));
                    owner[name] = function (...values) {
                      const thing = create.apply(this, values);
                      thing.then ? thing.then(image => note(image.img)) : note(thing);
                      return thing;
                    };
                  }
                  await present(files);
                }""");
        int afterOne = alive();
        page.evaluate("async () => { await present(files); await present(files) }");
        assertThat(alive()).isEqualTo(afterOne).isGreaterThanOrEqualTo(9);
    }

    @Test
    void theValueIsThatUnderThePointerWhileScrollingAndAForcedChoiceHasNone() {
        show(ViewerScenes.volume(), 1);
        bench.at(LESION.plus(new Vec3(-30, -20, -5)), "v.goTo(mm)");
        Point2D lesion = onScreen(Plane.AXIAL, Vec3.ZERO);
        page.mouse().move(lesion.getX(), lesion.getY());
        page.mouse().wheel(0, -100);
        page.getByText("11 / 14").waitFor();
        assertThat(page.locator(".viewer-readout").textContent()).isEqualTo("6 SUV");

        bench.show(SLICE, 2, pet(FLIPPED), null, LESION);
        lesion = onScreen(Plane.AXIAL, Vec3.ZERO);
        page.mouse().click(lesion.getX(), lesion.getY());
        bench.press("+");
        page.getByText("× 1.3").first().waitFor();
        assertThat(page.locator(".viewer-readout").allTextContents()).containsExactly("× 1.3", "× 1.3");
    }

    @Test
    void aClickInALargeRingMarksASecondLesion() {
        page = bench.open(chromium.newPage());
        Grid body = Grid.centred(128, 128, 1, new Vec3(8, 8, 8), LESION);
        bench.show(SLICE, 1, pet(body), null, LESION);
        bench.at(LESION, "{ v.setTool('mark'); v.setMarks([{id: 7, positionMm: mm, label: '1'}]) }");
        Vec3 second = new Vec3(16, 0, 0);
        assertThat(onScreen(Plane.AXIAL, second).distance(onScreen(Plane.AXIAL, Vec3.ZERO)))
                .as("pixels")
                .isLessThan(13);
        drag(Plane.AXIAL, new Vec3(4, 0, 0), new Vec3(4, 0, 0));
        assertThat(page.evaluate("told.map(each => each.name)")).isEqualTo(List.of("select"));
        drag(Plane.AXIAL, second, second);
        assertThat(page.evaluate("told.at(-1).name")).isEqualTo("place");
        assertThat(bench.position("told.at(-1).detail")
                        .minus(LESION.plus(second))
                        .length())
                .isLessThan(2);
    }

    @Test
    void aHeldKeyAndADoubleClickEachPlaceOneMark() {
        show(SLICE, 1);
        page.evaluate("v.setTool('mark')");
        page.keyboard().down("m");
        page.keyboard().down("m");
        page.keyboard().up("m");
        Point2D lesion = onScreen(Plane.AXIAL, Vec3.ZERO);
        page.mouse().dblclick(lesion.getX(), lesion.getY());
        assertThat(page.evaluate("told.map(each => each.name)")).isEqualTo(List.of("place", "place"));
    }

    @Test
    void aBrowserThatCannotDrawSaysSo() {
        page = chromium.newPage();
        page.addInitScript("""
                const getContext = HTMLCanvasElement.prototype.getContext;
                HTMLCanvasElement.prototype.getContext = function (kind, options) {
                  return kind !== 'webgl2' ? getContext.call(this, kind, options)
                      : window.refuse ? null : window.gl = getContext.call(this, kind, options);
                };""");
        bench.open(page);
        bench.show(SLICE, 1, pet(FLIPPED), null, LESION);
        page.evaluate("gl.getExtension('WEBGL_lose_context').loseContext()");
        page.getByText("Show them again").click();
        page.locator(".viewer-fault[hidden]")
                .waitFor(new Locator.WaitForOptions().setState(WaitForSelectorState.ATTACHED));
        bench.press("w");
        assertBackground(0, 1 / 7.5);

        page.reload();
        page.evaluate("window.refuse = true");
        assertThatThrownBy(() -> bench.show(SLICE, 1, pet(FLIPPED), null, LESION))
                .hasMessageContaining("no WebGL 2");
        assertThat(page.locator("[role=alert]").innerText()).contains("no WebGL 2");
    }

    private void show(Display display, int viewers) {
        page = bench.open(chromium.newPage());
        bench.show(display, viewers, pet(FLIPPED), null, LESION);
    }

    private Point2D onScreen(Plane plane, Vec3 fromLesion) {
        List<?> xy = (List<?>) bench.at(LESION.plus(fromLesion), "Object.values(v.screenPoint('" + plane + "', mm))");
        return new Point2D.Double(((Number) xy.get(0)).doubleValue(), ((Number) xy.get(1)).doubleValue());
    }

    private void drag(Plane plane, Vec3 from, Vec3 to) {
        Point2D start = onScreen(plane, from);
        Point2D end = onScreen(plane, to);
        bench.drag(start.getX(), start.getY(), end.getX(), end.getY());
    }

    private int alive() {
        page.requestGC();
        page.requestGC();
        return (int) page.evaluate("made.filter(each => each.deref()).length");
    }

    private void dragWith(MouseButton button) {
        page.mouse().move(400, 300);
        page.mouse().down(new Mouse.DownOptions().setButton(button));
        page.mouse().move(600, 300);
        page.mouse().up(new Mouse.UpOptions().setButton(button));
    }

    /** To one level of 255, which is the rounding of the colour table. */
    private void assertBackground(int viewer, double shade) {
        PanePixels pane = PanePixels.of(page, Plane.AXIAL, viewer);
        assertThat((double) pane.colourAt(pane.middle()).getGreen()).isCloseTo(255 * shade, within(1.0));
    }

    private void assertPosition(String script, Vec3 fromLesion) {
        assertThat(bench.position(script).minus(LESION.plus(fromLesion)).length())
                .isCloseTo(0, within(1e-3));
    }
}
