package org.merit.reader.organiser;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.merit.reader.ReaderApp;
import org.merit.reader.design.Answer;
import org.merit.reader.design.Kind;
import org.merit.reader.store.Reader;
import org.merit.reader.store.SampleStudies;
import org.merit.reader.store.Store;
import org.merit.reader.store.Study;
import org.merit.reader.store.Turn;
import org.merit.reader.web.ServerOptions;

/** A server whose organiser is logged in, for all the tests of a class. */
abstract class Served {
    static final String PASSWORD = "four plain words here";
    static final String HOSTILE = "\"'><img src=x> & ${a}: #[b]";
    static final String ESCAPED = "&gt;&lt;img src=x&gt; &amp; ${a}: #[b]";

    static Store store;
    static ReaderApp app;
    static Browser browser;

    @BeforeAll
    static void serve(@TempDir Path data) {
        store = Store.open(data);
        app = ReaderApp.start(store, ServerOptions.loopback(0), name -> Optional.of(new byte[0]));
        browser = new Browser(app.address());
        String token = browser.get(app.setUpLink().orElseThrow())
                .all("name=\"token\" value=\"(.*?)\"")
                .get(0);
        browser.post("/organiser/setup", "token", token, "password", PASSWORD, "again", PASSWORD);
    }

    @AfterAll
    static void stop() {
        app.close();
        store.close();
    }

    static Study study(Kind kind) {
        return store.studies().create(SampleStudies.draft(store, kind, 2, 2, 6));
    }

    /** Rates up to so many of a new reader's cases, mostly rightly. */
    static void rate(Study study, String name, int most, String comment) {
        Reader reader = store.readers().invite(study.id(), name, true).reader();
        store.readers().start(reader);
        for (int n = 0; n < most; n++) {
            Turn turn = store.turns().standing(reader).current();
            if (turn == null) {
                return;
            }
            int rating = (store.studies().item(study.id(), turn.slot().item()).diseased() ? 3 : 1) + n % 3;
            store.turns().save(reader, turn.key(), new Answer(null, rating, List.of(), null, comment, 30_000));
        }
    }

    static Map<String, String> unzipped(Browser.Seen zip) throws IOException {
        Map<String, String> files = new TreeMap<>();
        try (var in = new ZipInputStream(new ByteArrayInputStream(zip.response().body()))) {
            for (var entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
                files.put(entry.getName(), new String(in.readAllBytes(), StandardCharsets.UTF_8));
            }
        }
        return files;
    }

    /** The names and values that a browser would send of the study form, with some replaced. */
    static String[] fields(Browser.Seen page, String... changes) {
        Map<String, String> values = new LinkedHashMap<>();
        for (String input : page.all("(<input [^<]*|<select .*?</select>|<textarea .*?</textarea>)")) {
            String name = part(input, "name=\"(.*?)\"");
            boolean unticked = input.matches("(?s).*type=\"(checkbox|radio)\".*") && !input.contains(" checked");
            if (!name.isEmpty() && !unticked && !input.contains(" disabled")) {
                String value = input.startsWith("<select")
                        ? part(input, "value=\"([^\"]*)\" selected")
                        : part(input, input.startsWith("<input") ? "value=\"(.*?)\"" : ">(.*)</textarea>");
                values.put(
                        name,
                        value.replace("&#34;", "\"")
                                .replace("&#39;", "'")
                                .replace("&lt;", "<")
                                .replace("&gt;", ">")
                                .replace("&amp;", "&"));
            }
        }
        for (int i = 0; i < changes.length; i += 2) {
            values.put(changes[i], changes[i + 1]);
        }
        return values.entrySet().stream()
                .flatMap(entry -> Stream.of(entry.getKey(), entry.getValue()))
                .toArray(String[]::new);
    }

    private static String part(String text, String pattern) {
        Matcher found = Pattern.compile(pattern, Pattern.DOTALL).matcher(text);
        return found.find() ? found.group(1) : "";
    }
}
