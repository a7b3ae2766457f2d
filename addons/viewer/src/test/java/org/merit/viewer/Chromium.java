package org.merit.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * Real Chromium, started once for all tests: {@code @RegisterExtension static Chromium chromium = new Chromium()}. A
 * test fails on any console error, which includes a breach of the content security policy, and on any outside request.
 * Without Node.js or Chromium the class is skipped and says so, but fails in CI.
 */
final class Chromium implements ExecutionCondition, AfterEachCallback {
    private static final Pattern LOCAL = Pattern.compile("(blob:)?http://127\\.0\\.0\\.1:\\d+/.*|data:.*|file:.*");
    private static final Optional<Path> PROGRAM = find();
    private static Browser browser;

    private final List<BrowserContext> contexts = new ArrayList<>();
    private final List<String> faults = new ArrayList<>();
    private final List<String> expected = new ArrayList<>();

    /** A page in a new profile, which is closed after the test. */
    Page newPage() {
        return newPage(new Browser.NewContextOptions().setViewportSize(1280, 800));
    }

    Page newPage(Browser.NewContextOptions options) {
        BrowserContext context = browser().newContext(options);
        contexts.add(context);
        context.onWebError(error -> faults.add(error.error()));
        context.onConsoleMessage(message -> {
            if (message.type().equals("error")) {
                faults.add(message.text() + " at " + message.location());
            }
        });
        context.onRequest(request -> {
            if (!LOCAL.matcher(request.url()).matches()) {
                faults.add("outside request to " + request.url());
            }
        });
        return context.newPage();
    }

    /** Lets this test cause console errors that contain the text, such as {@code status of 401}. */
    void expectError(String text) {
        expected.add(text);
    }

    /** Saves the page as {@code target/screenshots/NAME.png}. */
    static void screenshot(Page page, String name) {
        page.screenshot(
                new Page.ScreenshotOptions().setFullPage(true).setPath(Path.of("target/screenshots", name + ".png")));
    }

    @Override
    public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext context) {
        boolean built = new ViewerFiles().file("niivue.umd.js").isPresent();
        if (built && PROGRAM.isPresent()) {
            return ConditionEvaluationResult.enabled("Chromium is at " + PROGRAM.get());
        }
        String message = context.getDisplayName() + " needs "
                + (built ? "Chromium, on the PATH or named by MERIT_CHROMIUM" : "Node.js to build the viewer");
        if (System.getenv("CI") != null) {
            throw new AssertionError(message);
        }
        System.err.println("SKIPPED: " + message);
        return ConditionEvaluationResult.disabled(message);
    }

    @Override
    public void afterEach(ExtensionContext context) {
        contexts.forEach(BrowserContext::close);
        List<String> unexpected = faults.stream()
                .filter(fault -> expected.stream().noneMatch(fault::contains))
                .toList();
        contexts.clear();
        faults.clear();
        expected.clear();
        assertThat(unexpected).as("faults in the browser").isEmpty();
    }

    private static Optional<Path> find() {
        Stream<Path> onPath = Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .flatMap(folder -> Stream.of("chromium", "chromium-browser", "google-chrome")
                        .map(name -> Path.of(folder, name)));
        return Stream.concat(Stream.ofNullable(System.getenv("MERIT_CHROMIUM")).map(Path::of), onPath)
                .filter(Files::isExecutable)
                .findFirst();
    }

    private static Browser browser() {
        if (browser == null) {
            Playwright playwright = Playwright.create();
            Runtime.getRuntime().addShutdownHook(new Thread(playwright::close));
            browser = playwright
                    .chromium()
                    .launch(new BrowserType.LaunchOptions()
                            .setExecutablePath(PROGRAM.orElseThrow())
                            .setArgs(List.of(
                                    "--use-angle=swiftshader",
                                    "--enable-unsafe-swiftshader",
                                    "--disable-accelerated-2d-canvas",
                                    "--disable-gpu-compositing",
                                    "--disable-background-networking",
                                    "--disable-component-update",
                                    "--disable-sync",
                                    "--disable-quic",
                                    "--no-first-run",
                                    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")));
        }
        return browser;
    }
}
