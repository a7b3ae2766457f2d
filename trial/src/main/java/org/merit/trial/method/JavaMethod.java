package org.merit.trial.method;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationTargetException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.image.Volume;
import org.merit.core.result.Result;
import org.merit.io.InputFiles;

/** A user's {@link ImageMethod} as a step of a trial. It shares no array with the trial. */
public final class JavaMethod implements Method.FromImage {
    private static final int TRACE_LINES = 6;

    private final String name;
    private final Map<String, Object> settings;
    private final WatchedFiles files;
    private final ImageMethod method;

    private JavaMethod(String name, Map<String, Object> settings, List<Result.Input> files, ImageMethod method) {
        this.name = name;
        this.settings = new TreeMap<>(settings);
        this.settings.put("class", name);
        this.files = new WatchedFiles(files);
        this.method = method;
    }

    /**
     * An instance, which is called for one image at a time.
     *
     * @param version stands for all that decides its output. Cached results are kept until this changes, or the
     *     instance's own class file does
     */
    public static JavaMethod of(ImageMethod instance, String version) {
        Class<?> type = instance.getClass().isHidden() ? instance.getClass().getNestHost() : instance.getClass();
        return new JavaMethod(
                type.getName(), Map.of("version", version, "class_sha256", sha256(type)), List.of(), suv -> {
                    synchronized (instance) {
                        return copy(instance.apply(suv));
                    }
                });
    }

    /**
     * A class, which is made once now, so that it can refuse its settings, and anew for each image.
     *
     * @param files all that it was read from
     */
    public static JavaMethod of(
            Class<? extends ImageMethod> type, Map<String, String> settings, List<Result.Input> files) {
        Map<String, String> own = Collections.unmodifiableMap(new TreeMap<>(settings));
        Callable<ImageMethod> maker = maker(type, own);
        JavaMethod method = new JavaMethod(
                type.getName(),
                Map.of("settings", own),
                files,
                suv -> copy(maker.call().apply(suv)));
        method.guarded(maker);
        return method;
    }

    private static Callable<ImageMethod> maker(Class<? extends ImageMethod> type, Map<String, String> settings) {
        List<List<Class<?>>> takes = Arrays.stream(type.getConstructors())
                .map(constructor -> List.of(constructor.getParameterTypes()))
                .toList();
        if (takes.contains(List.of(Map.class))) {
            return () -> type.getConstructor(Map.class).newInstance(settings);
        }
        if (takes.contains(List.of()) && settings.isEmpty()) {
            return () -> type.getConstructor().newInstance();
        }
        throw new InputException(type.getName() + " needs a public constructor that takes "
                + (settings.isEmpty() ? "nothing, or " : "") + "its settings as a Map<String, String>.");
    }

    @Override
    public Volume apply(Volume image) {
        Volume output = guarded(() -> OwnOutput.onGrid(method.apply(copy(image)), image.grid()));
        files.requireUnchanged();
        return output;
    }

    private static Volume copy(@Nullable Volume volume) {
        if (volume == null) {
            throw new InputException("it returned null. Return a Volume on the input's grid.");
        }
        return new Volume(volume.grid(), volume.unit(), volume.values().clone());
    }

    private <T> T guarded(Callable<T> code) {
        try {
            return code.call();
        } catch (Throwable thrown) {
            Throwable cause =
                    thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError
                            ? Objects.requireNonNullElse(thrown.getCause(), thrown)
                            : thrown;
            if (cause instanceof OutOfMemoryError full) {
                throw full;
            }
            files.requireUnchanged();
            throw (cause instanceof InputException fault
                            ? fault
                            : new InputException("it threw " + trace(cause), cause))
                    .in(description());
        }
    }

    /** The exception, with the calls within the user's code that led to it, and its cause. */
    private static String trace(Throwable thrown) {
        return thrown
                + Arrays.stream(thrown.getStackTrace())
                        .takeWhile(call -> !call.getClassName().equals(JavaMethod.class.getName()))
                        .filter(call -> !call.getClassName().contains(".reflect."))
                        .limit(TRACE_LINES)
                        .map(call -> "\n  at " + call)
                        .collect(Collectors.joining())
                + (thrown.getCause() == null ? "" : "\ncaused by " + thrown.getCause());
    }

    private static String sha256(Class<?> type) {
        try (InputStream code = type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class")) {
            return code == null ? "" : InputFiles.sha256(new String(code.readAllBytes(), StandardCharsets.ISO_8859_1));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public Map<String, Object> settings() {
        return new TreeMap<>(Map.of("java", settings, "files_sha256", files.sha256()));
    }

    @Override
    public String description() {
        return "the Java class " + name;
    }
}
