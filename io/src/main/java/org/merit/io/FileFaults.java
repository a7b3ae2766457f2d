package org.merit.io;

import java.io.EOFException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.zip.ZipException;
import org.merit.core.InputException;

/** Says in a user's words why a file could not be read or written. */
public final class FileFaults {
    private FileFaults() {}

    public static InputException reading(Path file, IOException cause) {
        return new InputException(file + ": " + whyUnreadable(file, cause), cause);
    }

    public static InputException writing(Path file, IOException cause) {
        String why = cause instanceof FileAlreadyExistsException inTheWay
                ? inTheWay.getFile() + " is not a folder"
                : reason(cause);
        return new InputException(file + ": cannot be written (" + why + "). Choose another place.", cause);
    }

    private static String whyUnreadable(Path file, IOException cause) {
        if (cause instanceof NoSuchFileException) {
            return "there is no such file. Check the name and the folder.";
        }
        if (Files.isDirectory(file)) {
            return "this is a folder. Name a file.";
        }
        if (cause instanceof EOFException) {
            return "the file is cut off. Copy or export it again.";
        }
        if (cause instanceof ZipException) {
            return "the compressed data are damaged (" + reason(cause) + "). Copy or export the file again.";
        }
        return "cannot be read (" + reason(cause) + "). Check the file and its permissions.";
    }

    private static String reason(IOException cause) {
        if (cause instanceof AccessDeniedException) {
            return "permission denied";
        }
        String reason = cause instanceof FileSystemException fault ? fault.getReason() : cause.getMessage();
        return reason == null ? "the system refused" : reason;
    }
}
