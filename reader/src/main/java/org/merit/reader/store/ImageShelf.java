package org.merit.reader.store;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.merit.io.FileFaults;
import org.merit.io.InputFiles;
import org.merit.io.OutputFiles;

/**
 * The images, each named by its SHA-256.
 *
 * <p>A file that no study uses is removed {@link #GRACE} after it was last put or let go of, which its modification
 * time records. That spares the images of an import or backup in progress in any process. Renewing that time and
 * removing a file both hold the database's write lock, so neither comes between the other's steps.
 */
public final class ImageShelf {
    static final Duration GRACE = Duration.ofDays(1);
    static final Pattern ID = Pattern.compile("[0-9a-f]{64}");

    private static final Duration SWEEP_INTERVAL = Duration.ofHours(1);
    private static final Pattern IMAGE = Pattern.compile(ID + "\\.nii");
    private static final Pattern SCRATCH = Pattern.compile("[0-9a-f]{24}\\.partial");

    private final Path folder;
    private final Database database;
    private final Clock clock;
    private final Room room;
    private volatile Instant nextSweep = Instant.MIN;

    ImageShelf(Path data, Database database, Clock clock, Room room) throws IOException {
        folder = Disk.privateFolder(data.resolve("images"));
        this.database = database;
        this.clock = clock;
        this.room = room;
    }

    /** Stores an image and gives its id. It is on disk on return. */
    public String put(byte[] nifti) {
        if (clock.instant().isAfter(nextSweep)) {
            sweep();
        }
        String id = HexFormat.of().formatHex(sha256().digest(nifti));
        if (!Files.exists(path(id))) {
            room.require(nifti.length);
        }
        put(id, out -> out.write(nifti));
        return id;
    }

    /**
     * Refuses an import that the disk cannot hold, judging by its first images. One that a study has already is taken
     * as a sign that the rest are there too, and images of no study as those of an earlier attempt.
     *
     * @param counts for each image that was put, how many of its size there are in all
     */
    public void requireRoom(Map<String, Long> counts) {
        Set<Path> used = database.read(this::usedFiles);
        long bytes = 0;
        for (Map.Entry<String, Long> sample : counts.entrySet()) {
            Path file = path(sample.getKey());
            bytes += used.contains(file) ? 0 : file.toFile().length() * sample.getValue();
        }
        room.require(bytes
                - files().stream()
                        .filter(file -> !used.contains(file))
                        .mapToLong(file -> file.toFile().length())
                        .sum());
    }

    public Path path(String id) {
        if (!ID.matcher(id).matches()) {
            throw new IllegalArgumentException("Not an image's id: " + id);
        }
        return folder.resolve(id + ".nii");
    }

    /** Writes the image unless a sound copy is there, so that putting it again mends a damaged one. */
    void put(String id, OutputFiles.Content content) {
        Path file = path(id);
        if (database.write(sql -> renew(id)) && InputFiles.sha256(file).equals(id)) {
            return;
        }
        try {
            Disk.write(file, scratch(), content);
        } catch (IOException e) {
            throw FileFaults.writing(folder, e);
        }
        renew(id);
    }

    /** A free name for a file or a folder of files, which is swept up if a crash leaves it behind. */
    Path scratch() {
        return folder.resolve(Secrets.key() + ".partial");
    }

    /** Starts an image's time of grace anew, and tells whether it is there. */
    boolean renew(String id) {
        return path(id).toFile().setLastModified(clock.millis()) || Files.exists(path(id));
    }

    static Set<String> used(Handle sql) {
        return sql.select("SELECT DISTINCT image FROM study_image")
                .mapTo(String.class)
                .set();
    }

    /** Removes what has been of no use for longer than the time of grace. */
    void sweep() {
        nextSweep = clock.instant().plus(SWEEP_INTERVAL);
        List<Path> files = files();
        if (!database.read(sql -> litter(sql, files)).isEmpty()) {
            database.change(sql -> litter(sql, files).forEach(Disk::discard));
        }
    }

    private List<Path> files() {
        try {
            return Disk.list(folder);
        } catch (IOException e) {
            throw FileFaults.reading(folder, e);
        }
    }

    private Set<Path> usedFiles(Handle sql) {
        return used(sql).stream().map(this::path).collect(Collectors.toSet());
    }

    private List<Path> litter(Handle sql, List<Path> files) {
        Set<Path> used = usedFiles(sql);
        long limit = clock.instant().minus(GRACE).toEpochMilli();
        return files.stream()
                .filter(file -> !used.contains(file) && isOurs(file.toFile().getName()))
                .filter(file -> {
                    // Zero stands for a file that has gone, and may be put again at any moment.
                    long modified = file.toFile().lastModified();
                    return modified != 0 && modified < limit;
                })
                .toList();
    }

    private static boolean isOurs(String name) {
        return IMAGE.matcher(name).matches() || SCRATCH.matcher(name).matches();
    }

    /** The id of some content, which is passed on to a stream meanwhile. */
    static String idOf(OutputFiles.Content content, OutputStream out) throws IOException {
        MessageDigest digest = sha256();
        content.writeTo(new DigestOutputStream(out, digest));
        return HexFormat.of().formatHex(digest.digest());
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JDK has SHA-256", e);
        }
    }
}
