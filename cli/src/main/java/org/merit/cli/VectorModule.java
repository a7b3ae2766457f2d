package org.merit.cli;

import java.io.PrintWriter;

/**
 * Adds the Vector API to a JVM that was started without {@code --add-modules}. That option prints a warning at every
 * start, which nothing turns off. The JDK's own way of loading a module late does not, and gives the same boot-loader
 * classes, with their intrinsics. The jar's manifest exports it to Merit.
 */
final class VectorModule {
    private static final String NAME = "jdk.incubator.vector";

    private VectorModule() {}

    /** Whether the module is now there. If not, the mend has been printed. */
    static boolean load(PrintWriter err) {
        if (ModuleLayer.boot().findModule(NAME).isPresent()) {
            return true;
        }
        try {
            Class.forName("jdk.internal.module.Modules")
                    .getMethod("loadModule", String.class)
                    .invoke(null, NAME);
            return true;
        } catch (ReflectiveOperationException e) {
            err.println("merit: the Vector API could not be loaded. Set MERIT_JAVA_OPTS=--add-modules=" + NAME);
            return false;
        }
    }
}
