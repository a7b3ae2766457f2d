package org.merit.trial.method;

import java.io.IOException;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.jar.JarFile;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;

/** A user's classes: from jars, class folders and source files. Merit's own classes and libraries come first. */
public final class JavaClasses extends URLClassLoader {
    private final Map<String, byte[]> compiled;

    /** Compiles the sources, if there are any, against Merit and the class path. */
    public JavaClasses(List<Path> sources, List<Path> classpath) {
        super(classpath.stream().map(JavaClasses::url).toArray(URL[]::new), ImageMethod.class.getClassLoader());
        compiled = sources.isEmpty() ? Map.of() : JavaSources.compile(sources, classpath);
    }

    private static URL url(Path entry) {
        try {
            if (!Files.isDirectory(entry)) {
                // The loader would pass over a damaged jar in silence.
                new JarFile(entry.toFile()).close();
            }
            return entry.toUri().toURL();
        } catch (IOException e) {
            throw new InputException(
                    entry + " is not a jar or a folder of classes, or is damaged. Give a .java file as"
                            + " source, and for a .class file the folder where its package starts.",
                    e);
        }
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] code = compiled.get(name);
        return code == null ? super.findClass(name) : defineClass(name, code, 0, code.length);
    }

    /** The class of this name or, with none, the only one among the sources that is a method. */
    public Class<? extends ImageMethod> method(@Nullable String name) {
        Class<?> type = load(name == null ? onlyMethod() : name);
        if (!isMethod(type)) {
            throw new InputException(type.getName() + " must be a public class, not abstract, that implements "
                    + ImageMethod.class.getName() + ".");
        }
        return type.asSubclass(ImageMethod.class);
    }

    private String onlyMethod() {
        List<String> methods = compiled.keySet().stream()
                .filter(name -> isMethod(load(name)))
                .sorted()
                .toList();
        if (methods.size() != 1) {
            throw new InputException(
                    methods.isEmpty()
                            ? "no public class in the source implements " + ImageMethod.class.getName() + "."
                            : "the source has several methods: " + String.join(", ", methods)
                                    + ". Choose one with class.");
        }
        return methods.get(0);
    }

    private Class<?> load(String name) {
        try {
            Class<?> type = loadClass(name);
            // Links it, so that a missing library shows here.
            Objects.requireNonNull(type.getConstructors());
            return type;
        } catch (ClassNotFoundException e) {
            throw new InputException(
                    "there is no class " + name + ". Give its name with its package, such as"
                            + " org.example.Denoiser, and a jar or the folder where that package starts.",
                    e);
        } catch (UnsupportedClassVersionError e) {
            throw new InputException(
                    name + " was compiled for a newer Java. Compile it with --release "
                            + Runtime.version().feature() + ".",
                    e);
        } catch (LinkageError | SecurityException e) {
            throw new InputException(
                    name + " could not be loaded (" + e + "). Check its package, and that classpath"
                            + " lists all its libraries.",
                    e);
        }
    }

    private static boolean isMethod(Class<?> type) {
        return ImageMethod.class.isAssignableFrom(type)
                && Modifier.isPublic(type.getModifiers())
                && !Modifier.isAbstract(type.getModifiers());
    }
}
