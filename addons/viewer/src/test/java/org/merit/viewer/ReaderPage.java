package org.merit.viewer;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.AriaRole;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import org.merit.core.image.Vec3;

/** A reader at the page, who has only the screen, the mouse and the keys. */
record ReaderPage(Page page) {
    private static final String VIEWER = "document.querySelectorAll('.holder')[place].viewer";

    static {
        // As long as an action may take, since a busy machine draws slowly.
        PlaywrightAssertions.setDefaultAssertionTimeout(30_000);
    }

    /** Opens the link and gets past the instructions, to the first case. */
    static ReaderPage start(Page page, String link) {
        page.navigate(link);
        ReaderPage reader = new ReaderPage(page);
        reader.dismiss("instructions");
        reader.awaitCase(1);
        return reader;
    }

    Locator at(String selector) {
        return page.locator(selector);
    }

    Locator message(String name) {
        Locator message = at("body[data-state=" + name + "] #message");
        message.waitFor();
        return message;
    }

    void dismiss(String name) {
        message(name).locator("button:enabled").waitFor();
        keys("Enter");
    }

    /** Waits for this place in the session, and gives the number of the {@link TinyStudy} case that is drawn. */
    int awaitCase(int place) {
        at("body:has(#count:text-matches('^Case " + place + " of')) #room[data-phase=answering]")
                .waitFor();
        return (int) Math.round(10 * valueAt(0, TinyStudy.CLEAR));
    }

    /** Submits the training case by key, and gives the feedback. */
    Locator feedback() {
        keys("Enter");
        at("#room[data-phase=feedback] #submit:enabled").waitFor();
        return at("#feedback");
    }

    /** Goes on from the training case's feedback. */
    void beginTest() {
        keys("Enter");
        dismiss("session");
    }

    /** Gives each test case's number to be answered and submitted, and then waits for this message. */
    void readSession(String end, IntConsumer answer) {
        for (int place = 1; place <= TinyStudy.TEST_CASES; place++) {
            answer.accept(awaitCase(place));
        }
        message(end);
    }

    double valueAt(int place, Vec3 mm) {
        return ((Number) page.evaluate("([place, mm]) => " + VIEWER + ".valueAt(mm)", List.of(place, json(mm))))
                .doubleValue();
    }

    void keys(String... keys) {
        for (String key : keys) {
            page.keyboard().press(key);
        }
    }

    void type(Object text) {
        page.keyboard().type(text.toString());
    }

    void press(String button) {
        Site.press(page, button);
    }

    void pick(String group, int value) {
        page.getByRole(
                        AriaRole.GROUP,
                        new Page.GetByRoleOptions().setName(group).setExact(true))
                .getByLabel(Integer.toString(value))
                .click();
    }

    void click(Vec3 mm) {
        drag(mm, mm);
    }

    /** In the axial plane. */
    void drag(Vec3 fromMm, Vec3 toMm) {
        point(fromMm);
        page.mouse().down();
        point(toMm);
        page.mouse().up();
    }

    private void point(Vec3 mm) {
        Map<?, ?> at = (Map<?, ?>)
                page.evaluate("([place, mm]) => " + VIEWER + ".screenPoint('AXIAL', mm)", List.of(0, json(mm)));
        page.mouse().move(((Number) at.get("x")).doubleValue(), ((Number) at.get("y")).doubleValue());
    }

    private static Map<String, Double> json(Vec3 mm) {
        return Map.of("x", mm.x(), "y", mm.y(), "z", mm.z());
    }
}
