package org.merit.trial.cache;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.rng.sampling.distribution.PoissonSampler;
import org.apache.commons.rng.simple.RandomSource;
import org.merit.core.Seed;
import org.merit.io.FileFaults;
import org.merit.io.InputFiles;
import org.merit.io.image.ImageFiles;
import org.merit.learn.iqt.IqtModel;
import org.merit.measure.Site;
import org.merit.pet.phantom.Patient;
import org.merit.workflow.PopulationSettings;

/** Names the code that computes a trial, so that no cached result outlives it. */
final class Build {
    /** A class from each module and library that has a part in patients, scans, images or measurements. */
    private static final List<Class<?>> PARTS = List.of(
            Seed.class,
            Patient.class,
            Site.class,
            IqtModel.class,
            ImageFiles.class,
            PopulationSettings.class,
            Build.class,
            RandomSource.class,
            PoissonSampler.class);

    /** The running code and Java version. Building the same sources again gives the same name. */
    static final String NAME = name(PARTS.stream().map(Build::home).distinct().toList());

    private Build() {}

    /** A name for the content of some jars and folders of classes. */
    static String name(List<Path> homes) {
        Key key = Key.ROOT.with("java", Runtime.version().feature());
        for (Path home : homes) {
            key = key.with("files", Files.isDirectory(home) ? files(home) : filesInJar(home));
        }
        return key.hex().substring(0, 16);
    }

    private static Map<String, String> filesInJar(Path jar) {
        try (FileSystem inside = FileSystems.newFileSystem(jar)) {
            return files(inside.getPath("/"));
        } catch (IOException e) {
            throw FileFaults.reading(jar, e);
        }
    }

    private static Map<String, String> files(Path root) {
        try (Stream<Path> files = Files.walk(root.resolve("org"))) {
            return files.filter(Files::isRegularFile)
                    .collect(Collectors.toMap(file -> root.relativize(file).toString(), InputFiles::sha256));
        } catch (IOException e) {
            throw FileFaults.reading(root, e);
        }
    }

    private static Path home(Class<?> type) {
        try {
            return Path.of(
                    type.getProtectionDomain().getCodeSource().getLocation().toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException("No file holds " + type, e);
        }
    }
}
