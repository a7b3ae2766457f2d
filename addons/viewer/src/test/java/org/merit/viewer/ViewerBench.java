package org.merit.viewer;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.microsoft.playwright.Page;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.reader.ReaderApp;
import org.merit.reader.design.Display;
import org.merit.reader.design.Shown;
import org.merit.reader.source.DisplayImages;
import org.merit.reader.store.Store;
import org.merit.reader.web.ServerOptions;

/** The viewer without the readers' page, served by the real server. Positions are in the patient. */
final class ViewerBench implements AutoCloseable {
    private static final ObjectMapper JSON = new ObjectMapper();

    private final Map<String, byte[]> images = new ConcurrentHashMap<>();
    private final Store store;
    private final ReaderApp app;
    private Page page;
    private Shown shown;

    ViewerBench(Path data) {
        store = Store.open(data);
        app = ReaderApp.start(
                store,
                ServerOptions.loopback(0),
                name -> Optional.ofNullable(images.get(name)).or(() -> new ViewerFiles().file(name)));
    }

    Page open(Page blank) {
        page = blank;
        page.navigate(app.address() + "/viewer/bench.html");
        return page;
    }

    /** Replaces the viewers, and shows the image in each. */
    void show(Display display, int viewers, Volume image, Volume ct, Vec3 focusMm) {
        page.evaluate("([display, count]) => mount(display, count)", new Object[] {plain(display), viewers});
        shown = DisplayImages.store(image, ct, focusMm, display, store.images());
        Map<String, Object> files = new HashMap<>();
        files.put("image", serve(shown.image()));
        files.put("ct", shown.ct() == null ? null : serve(shown.ct()));
        files.put("focusMm", plain(shown.focusMm()));
        page.evaluate("files => present(window.files = files)", files);
        // A whole volume opens at its middle, so as not to give the focus away.
        at(focusMm, "v.goTo(mm)");
    }

    /** Runs a script in which {@code mm} is the position in the display frame. */
    Object at(Vec3 positionMm, String script) {
        return page.evaluate("mm => " + script, plain(shown.toDisplay(positionMm)));
    }

    /** The position that a script gives in the display frame. */
    Vec3 position(String script) {
        JsonNode mm = JSON.valueToTree(page.evaluate(script));
        return shown.toPatient(new Vec3(
                mm.get("x").asDouble(), mm.get("y").asDouble(), mm.get("z").asDouble()));
    }

    Vec3 cursor() {
        return position("v.cursorMm()");
    }

    void press(String... keys) {
        for (String key : keys) {
            page.keyboard().press(key);
        }
    }

    void drag(double fromX, double fromY, double toX, double toY) {
        page.mouse().move(fromX, fromY);
        page.mouse().down();
        page.mouse().move(toX, toY);
        page.mouse().up();
    }

    private static Object plain(Object value) {
        return JSON.convertValue(value, Map.class);
    }

    /** The server gives out only a few types of file, so an image goes by a script's name. */
    private String serve(String id) {
        String name = "image-" + images.size() + ".js";
        try {
            images.put(name, Files.readAllBytes(store.images().path(id)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return "/viewer/" + name;
    }

    @Override
    public void close() {
        app.close();
        store.close();
    }
}
