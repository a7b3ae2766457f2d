package org.merit.reader.web;

import java.util.Optional;

/** The readers' page and its scripts. They need Node.js to build, so they are the add-on {@code viewer}. */
public interface Viewer {
    /** The file of this name, such as {@code read.html}, if there is one. */
    Optional<byte[]> file(String name);
}
