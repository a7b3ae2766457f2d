package org.merit.io.pet;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.merit.core.InputException;
import org.merit.core.Spelling;
import org.merit.io.yaml.Yaml;
import org.merit.io.yaml.YamlValue;
import org.merit.pet.scanner.Scanner;

/** Scanners described in YAML: the built-in ones, and a user's own, which may start from one of them. */
public final class ScannerFiles {
    /** The built-in scanners. */
    public static final List<String> NAMES = List.of(
            "biograph-mct",
            "biograph-mmr",
            "biograph-vision-600",
            "biograph-vision-quadra",
            "biograph-vision-quadra-85",
            "discovery-mi");

    private ScannerFiles() {}

    /** A built-in scanner by its name, in any letter case, or else the one in a YAML file. */
    public static Scanner resolve(String nameOrPath, Path baseFolder) {
        Optional<Path> file = file(nameOrPath, baseFolder);
        if (file.isEmpty()) {
            String name = nameOrPath.toLowerCase(Locale.ROOT);
            return new ScannerKeys(builtIn(name)).scanner(name);
        }
        String stem = String.valueOf(file.get().getFileName()).replaceFirst("(?i)(?<=.)\\.ya?ml$", "");
        return new ScannerKeys(Yaml.read(file.get())).scanner(stem);
    }

    /** The file that {@link #resolve} reads, or none for a built-in scanner. */
    public static Optional<Path> file(String nameOrPath, Path baseFolder) {
        if (NAMES.contains(nameOrPath.toLowerCase(Locale.ROOT))) {
            return Optional.empty();
        }
        try {
            Path file = baseFolder.resolve(nameOrPath);
            if (Files.isRegularFile(file) || nameOrPath.matches("(?i).*\\.ya?ml")) {
                return Optional.of(file);
            }
        } catch (InvalidPathException e) {
            throw new InputException("The scanner's name is not a path: " + e.getReason() + ".", e);
        }
        throw new InputException("The scanner '" + nameOrPath + "' is neither built in nor a YAML file. "
                + Spelling.suggestion(nameOrPath, NAMES));
    }

    static YamlValue builtIn(String name) {
        try (InputStream in = ScannerFiles.class.getResourceAsStream(name + ".yaml")) {
            return Yaml.parse(new String(Objects.requireNonNull(in).readAllBytes(), StandardCharsets.UTF_8), name);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
