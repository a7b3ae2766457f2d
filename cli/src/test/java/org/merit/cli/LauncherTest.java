package org.merit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.merit.core.SharedData;
import org.merit.io.OutputFiles;

/** Runs the real launcher in a small checkout whose Maven and Java are stand-ins. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
    @TempDir
    Path folder;

    private Path checkout;
    private Path path;

    @BeforeEach
    void makeCheckout() throws IOException {
        checkout = folder.toRealPath().resolve("my checkout");
        for (String name :
                List.of("pom.xml", ".mvn/jvm.config", "cli/pom.xml", "cli/jvm.options", "cli/src/main/A.java")) {
            OutputFiles.writeText(checkout.resolve(name), "");
        }
        script(checkout.resolve("merit"), Files.readString(SharedData.checkout().resolve("merit")));
        script(checkout.resolve("mvnw"), "echo noise; mkdir -p cli/target/lib; : >cli/target/merit.jar");
        Files.createSymbolicLink(folder.resolve("link"), Path.of("my checkout/merit"));
        java("java.base@17.0.1 jdk.compiler@17.0.1");
    }

    @Test
    void argumentsAndTheExitCodePassThroughALink() throws Exception {
        Run run = launch("two words", "*", "");
        assertThat(run.code()).as(run.err()).isEqualTo(7);
        assertThat(run.out())
                .startsWith("<@" + checkout + "/cli/jvm.options>")
                .contains("<-Dmerit.launcher=" + checkout + "/merit>", "<-Xmx1g><-Da=*><-jar>")
                .endsWith("merit.jar><two words><*><>");
    }

    @Test
    void itBuildsOnFirstUseAndAfterAnEditOrADeletion() throws Exception {
        Path source = checkout.resolve("cli/src/main/A.java");
        assertThat(launch().err()).contains("building");
        assertThat(launch().err()).isEmpty();
        Files.writeString(source, "edited");
        assertThat(launch().err()).contains("building");
        Files.delete(source);
        assertThat(launch().err()).contains("building");
    }

    @Test
    void anAddOnIsBuiltOnlyWhenAskedForAndAfterAnEdit() throws Exception {
        Path source = checkout.resolve("addons/demo/src/main/B.java");
        OutputFiles.writeText(source, "");
        OutputFiles.writeText(checkout.resolve("addons/demo/pom.xml"), "");
        assertThat(launch().err()).doesNotContain("add-on");
        script(checkout.resolve("mvnw"), """
                case $* in *'-pl addons/demo '*) ;; *) exit 1 ;; esac
                echo noise; mkdir -p addons/demo/target/lib; : >addons/demo/target/merit-demo-1.jar
                """);
        Run first = launch("--addon", "demo");
        assertThat(first.err()).contains("building the demo add-on");
        assertThat(Path.of(first.out().strip(), "merit-demo-1.jar")).exists();
        assertThat(launch("--addon", "demo")).isEqualTo(new Run(0, first.out(), ""));
        Files.writeString(source, "edited");
        assertThat(launch().err()).isEmpty();
        assertThat(launch("--addon", "demo").err()).contains("building the demo add-on");
        assertThat(launch("--addon", "other").code()).isEqualTo(2);
    }

    @Test
    void anAddOnWithScriptsNeedsNodeAndIsBuiltFromItsLockFileAlone() throws Exception {
        Path addon = checkout.resolve("addons/demo");
        for (String name : List.of("pom.xml", "package.json", "package-lock.json", "node_modules/a/index.js")) {
            OutputFiles.writeText(addon.resolve(name), "");
        }
        path = toolsWithoutNpm();
        assertThat(launch().code()).isEqualTo(7);
        assertThat(launch("--addon", "demo").err()).hasLineCount(1).contains("Node.js was not found");

        script(path.resolve("npm"), "");
        script(checkout.resolve("mvnw"), """
                [ -f addons/demo/package-lock.json ] && [ ! -e addons/demo/node_modules ] || exit 1
                mkdir -p addons/demo/target/lib; : >addons/demo/target/merit-demo-1.jar
                """);
        assertThat(launch("--addon", "demo").code()).isZero();
        Files.writeString(addon.resolve("node_modules/a/index.js"), "edited");
        assertThat(launch("--addon", "demo").err()).isEmpty();
        Files.writeString(addon.resolve("package-lock.json"), "edited");
        assertThat(launch("--addon", "demo").err()).contains("building the demo add-on");
    }

    @Test
    void aFailedBuildIsShownAndTriedAgain() throws Exception {
        script(checkout.resolve("mvnw"), "echo no compiler; exit 1");
        for (int i = 0; i < 2; i++) {
            Run run = launch();
            assertThat(run.code()).isEqualTo(1);
            assertThat(run.out()).isEmpty();
            assertThat(run.err()).contains("no compiler", "the build failed");
        }
    }

    @ParameterizedTest
    @CsvSource({"java.base@11.0.2 jdk.compiler@11.0.2,older than Java 17", "java.base@21,has no compiler"})
    void anUnfitJavaIsNamed(String modules, String message) throws Exception {
        java(modules);
        assertThat(launch().err()).hasLineCount(1).contains(message, "JAVA_HOME");
    }

    @Test
    void theVectorApiLoadsWithoutAWarningInARealJvm() throws Exception {
        Run run = start(new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "@" + SharedData.checkout().resolve("cli/jvm.options"),
                "--add-exports=java.base/jdk.internal.module=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path"),
                VectorProbe.class.getName()));
        // Only the boot loader's classes get the intrinsics.
        assertThat(run.out()).isEqualTo("loaded by null");
        assertThat(run.err()).doesNotContain("incubator");
    }

    /** Says which loader gives the Vector API. */
    static final class VectorProbe {
        public static void main(String[] args) throws ClassNotFoundException {
            VectorModule.load(new PrintWriter(System.err, true));
            System.out.print("loaded by "
                    + Class.forName("jdk.incubator.vector.FloatVector").getClassLoader());
        }
    }

    private void java(String modules) {
        script(folder.resolve("a jdk/bin/java"), """
                #!/bin/sh
                [ "$1" != --list-modules ] || exec printf '%%s\\n' %s
                printf '<%%s>' "$@"
                exit 7
                """.formatted(modules));
    }

    private Path toolsWithoutNpm() throws IOException {
        Path tools = Files.createDirectory(folder.resolve("tools"));
        String names = "awk cat cksum dirname find grep ln mkdir mv printf readlink rm sed sh sort tar tr uname xargs";
        for (String name : names.split(" ")) {
            script(tools.resolve(name), "#!/bin/sh\nPATH=/usr/bin:/bin exec " + name + " \"$@\"");
        }
        return tools;
    }

    private static void script(Path file, String text) {
        OutputFiles.writeText(file, text);
        assertThat(file.toFile().setExecutable(true)).isTrue();
    }

    private Run launch(String... args) throws Exception {
        ProcessBuilder command = new ProcessBuilder(
                Stream.concat(Stream.of("./link"), Stream.of(args)).toList());
        command.environment().put("JAVA_HOME", folder.resolve("a jdk").toString());
        command.environment().put("MERIT_JAVA_OPTS", "-Xmx1g -Da=*");
        if (path != null) {
            command.environment().put("PATH", path.toString());
        }
        return start(command);
    }

    private Run start(ProcessBuilder command) throws Exception {
        Path out = folder.resolve("stdout");
        Path err = folder.resolve("stderr");
        int code = command.directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start()
                .waitFor();
        return new Run(code, Files.readString(out), Files.readString(err));
    }
}
