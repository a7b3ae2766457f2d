package org.merit.trial.method;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.merit.core.InputException;
import org.merit.io.FileFaults;
import org.merit.io.InputFiles;
import org.merit.io.ScratchFolder;

/** Compiles source files with the JDK that runs Merit. */
final class JavaSources {
    private static final int MAX_SOURCE_BYTES = 1 << 22;
    private static final int ERRORS_SHOWN = 5;

    private JavaSources() {}

    /** Each class's code by its name. Only these sources are read, so that no unlisted one can change the result. */
    static Map<String, byte[]> compile(List<Path> sources, List<Path> classpath) {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        if (compiler == null) {
            throw new InputException("this Java has no compiler. Run Merit on a JDK, or give a jar as classpath.");
        }
        DiagnosticCollector<JavaFileObject> faults = new DiagnosticCollector<>();
        try (ScratchFolder scratch = new ScratchFolder();
                StandardJavaFileManager files =
                        compiler.getStandardFileManager(faults, Locale.ROOT, StandardCharsets.UTF_8)) {
            Path classes = Files.createDirectory(scratch.file("classes"));
            files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(classes));
            files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
            String path = Stream.concat(
                            Stream.of(System.getProperty("java.class.path")),
                            classpath.stream().map(Path::toString))
                    .collect(Collectors.joining(File.pathSeparator));
            List<String> options = List.of("-proc:none", "-classpath", path);
            if (!compiler.getTask(
                            null,
                            files,
                            faults,
                            options,
                            null,
                            sources.stream().map(Source::new).toList())
                    .call()) {
                throw new InputException("the source does not compile. It can use Merit, classpath and the files listed"
                        + " under source." + errors(faults));
            }
            Map<String, byte[]> compiled = new HashMap<>();
            for (Path file : CommandFiles.under(classes)) {
                String name = classes.relativize(file).toString().replace(File.separatorChar, '.');
                compiled.put(name.substring(0, name.lastIndexOf('.')), Files.readAllBytes(file));
            }
            return compiled;
        } catch (IOException e) {
            throw FileFaults.writing(Path.of(System.getProperty("java.io.tmpdir")), e);
        }
    }

    private static String errors(DiagnosticCollector<JavaFileObject> faults) {
        return faults.getDiagnostics().stream()
                .filter(fault -> fault.getKind() == Diagnostic.Kind.ERROR)
                .limit(ERRORS_SHOWN)
                .map(fault -> "\n" + fault)
                .collect(Collectors.joining());
    }

    /** A file in any encoding that editors save, under any name. */
    private static final class Source extends SimpleJavaFileObject {
        private final String name;
        private final String text;

        Source(Path file) {
            super(file.toUri(), Kind.SOURCE);
            name = file.toString();
            text = InputFiles.text(file, MAX_SOURCE_BYTES);
        }

        @Override
        public String getName() {
            return name;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }

        @Override
        public boolean isNameCompatible(String simpleName, Kind other) {
            return !simpleName.endsWith("-info") || super.isNameCompatible(simpleName, other);
        }
    }
}
