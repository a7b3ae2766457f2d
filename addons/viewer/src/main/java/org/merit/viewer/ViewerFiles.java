package org.merit.viewer;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.regex.Pattern;
import org.merit.reader.web.Viewer;

/** The pages, scripts and styles that lie beside this class. */
public final class ViewerFiles implements Viewer {
    private static final Pattern NAME = Pattern.compile("[a-z][a-z0-9.-]*\\.(html|js|css|svg)");

    @Override
    public Optional<byte[]> file(String name) {
        if (!NAME.matcher(name).matches()) {
            return Optional.empty();
        }
        try (InputStream in = ViewerFiles.class.getResourceAsStream(name)) {
            return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
