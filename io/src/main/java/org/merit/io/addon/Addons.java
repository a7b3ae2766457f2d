package org.merit.io.addon;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.merit.core.InputException;

/**
 * Finds what a module under {@code addons/} provides. It is looked for on the class path. Under the launcher, which
 * gives its own path in {@code merit.launcher}, it is otherwise built if need be, and loaded from its own jar folder.
 */
public final class Addons {
    private static final Map<String, ClassLoader> LOADERS = new ConcurrentHashMap<>();

    private Addons() {}

    /**
     * The add-on's implementation of a service.
     *
     * @param name the add-on's folder under {@code addons/}
     * @throws InputException if it is not there and cannot be built
     */
    public static <T> T service(Class<T> service, String name) {
        return provided(service, name, service.getClassLoader())
                .or(() -> provided(service, name, LOADERS.computeIfAbsent(name, Addons::load)))
                .orElseThrow(() -> new IllegalStateException("The add-on " + name + " has no " + service));
    }

    private static <T> Optional<T> provided(Class<T> service, String name, ClassLoader loader) {
        return ServiceLoader.load(service, loader).stream()
                .filter(provider -> provider.type().getName().startsWith("org.merit." + name + "."))
                .map(ServiceLoader.Provider::get)
                .findFirst();
    }

    private static ClassLoader load(String name) {
        String launcher = System.getProperty("merit.launcher");
        if (launcher == null) {
            throw new InputException("this needs Merit's " + name + " add-on. Put org.merit:merit-" + name
                    + " and its libraries on the class path: 'merit --addon " + name
                    + "' builds them and prints their folder.");
        }
        try (Stream<Path> jars = Files.list(build(launcher, name))) {
            List<URL> urls = new ArrayList<>();
            for (Path jar : jars.sorted().toList()) {
                urls.add(jar.toUri().toURL());
            }
            return new URLClassLoader(name, urls.toArray(URL[]::new), Addons.class.getClassLoader());
        } catch (IOException e) {
            throw new InputException("the " + name + " add-on could not be loaded: " + e.getMessage(), e);
        }
    }

    private static Path build(String launcher, String name) throws IOException {
        Process process = new ProcessBuilder("sh", launcher, "--addon", name)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String folder = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip();
        if (process.onExit().join().exitValue() != 0) {
            throw new InputException("the " + name + " add-on could not be built, for the reason above. Its first"
                    + " build downloads libraries from Maven Central.");
        }
        return Path.of(folder);
    }
}
