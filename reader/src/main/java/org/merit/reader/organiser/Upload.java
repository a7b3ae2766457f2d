package org.merit.reader.organiser;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.reader.page.Words;

/** Files on their way in. They arrive one at a time, and stay until they have been used or given up. */
final class Upload {
    private static final int LONGEST_NAME = 1000;
    private static final int MOST_FOLDERS_DEEP = 30;
    private static final Pattern LITTER = Pattern.compile("(?i)(.*/)?(__MACOSX/.*|\\._[^/]*|\\.DS_Store|Thumbs\\.db)");
    private static final Pattern TABLE_OR_STUDY = Pattern.compile("(?is).+(" + Contents.TABLE + "|\\.ya?ml)");

    private final String id;
    private final Path folder;
    private final UploadLimits limits;
    private final Map<String, Long> sizes = new ConcurrentHashMap<>();
    private final Set<String> tables = ConcurrentHashMap.newKeySet();
    private final Set<String> cutShort = ConcurrentHashMap.newKeySet();
    private final AtomicLong bytes = new AtomicLong();
    private volatile Instant touched;
    private volatile Map<String, String> typed = Map.of();
    private volatile @Nullable Job job;

    Upload(String id, Path folder, UploadLimits limits, Instant now) {
        this.id = id;
        this.folder = folder;
        this.limits = limits;
        this.touched = now;
    }

    String id() {
        return id;
    }

    /** Where the files lie, under the names that they came with. */
    Path files() {
        return folder.resolve("files");
    }

    Contents contents() {
        return new Contents(sizes.size(), bytes.get(), List.copyOf(tables), List.copyOf(cutShort));
    }

    Instant touched() {
        return touched;
    }

    void touch(Instant now) {
        touched = now;
    }

    /** The form as it was last sent with these files. */
    Map<String, String> typed() {
        return typed;
    }

    /** The last attempt to use the files. */
    @Nullable
    Job job() {
        return job;
    }

    boolean busy() {
        Job last = job;
        return last != null && last.running();
    }

    /** Starts work on the files, unless a second click finds it under way. */
    synchronized Job use(Map<String, String> form, Supplier<Job> work) {
        Job last = job;
        if (last == null || last.fault() != null) {
            typed = Map.copyOf(form);
            last = work.get();
            job = last;
        }
        return last;
    }

    /** Notes whether more of the folder that this file is in will follow. Half a DICOM series would pass for a short one. */
    void expectMore(String name, boolean more) {
        String top = name.substring(0, name.indexOf('/') + 1);
        if (more && !top.isEmpty()) {
            cutShort.add(top);
        } else {
            cutShort.remove(top);
        }
    }

    /** Takes a file, or the files in a zip. A table that comes alone replaces its namesake, wherever that lies. */
    synchronized void add(String name, InputStream content) {
        if (name.toLowerCase(Locale.ROOT).endsWith(".zip") && !name.contains("/")) {
            unpack(name, content);
        } else if (TABLE_OR_STUDY.matcher(name).matches() && !name.contains("/")) {
            addAsItIs(contents().namesake(name).orElse(name), content);
        } else {
            addAsItIs(name, content);
        }
    }

    synchronized void addAsItIs(String name, InputStream content) {
        requireIdle();
        String path = name.replace('\\', '/');
        Path target = place(path);
        if (LITTER.matcher(path).matches()) {
            return;
        }
        String key = Folders.relative(files(), target);
        if (sizes.size() >= limits.files() && !sizes.containsKey(key)) {
            throw new InputException("An upload may hold " + limits.files() + " files. Convert DICOM series with"
                    + " 'merit convert', or create the study on the command line.");
        }
        long replaced = sizes.getOrDefault(key, 0L);
        Path partial = folder.resolve("partial");
        try {
            try {
                long size = copy(content, partial, limits.bytes() - bytes.get() + replaced);
                Files.createDirectories(Objects.requireNonNull(target.getParent()));
                Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
                sizes.put(key, size);
                if (TABLE_OR_STUDY.matcher(key).matches()) {
                    tables.add(key);
                }
                bytes.addAndGet(size - replaced);
            } finally {
                Files.deleteIfExists(partial);
            }
        } catch (IOException e) {
            throw new InputException(name + " did not arrive whole, or a folder has the same name. Add it again.", e);
        }
    }

    /** Removes the files. What was typed stays. */
    synchronized void clear() {
        Folders.remove(folder);
        sizes.clear();
        tables.clear();
        cutShort.clear();
        bytes.set(0);
    }

    void requireIdle() {
        if (busy()) {
            throw new InputException("These files are being read. Wait until that is done.");
        }
    }

    private void unpack(String name, InputStream content) {
        requireIdle();
        Path packed = folder.resolve("packed");
        try {
            try {
                copy(content, packed, limits.bytes());
                addEntries(name, packed);
            } finally {
                Files.deleteIfExists(packed);
            }
        } catch (IOException | IllegalArgumentException e) {
            throw new InputException(
                    name + " cannot be unpacked. It may be cut off, damaged or encrypted, or have names that are not"
                            + " UTF-8. Unpack it yourself and add the folder.",
                    e);
        } catch (InputException e) {
            throw e.in(name);
        }
    }

    private void addEntries(String name, Path packed) throws IOException {
        try (ZipFile zip = new ZipFile(packed.toFile())) {
            List<? extends ZipEntry> entries =
                    zip.stream().filter(entry -> !entry.isDirectory()).toList();
            entries.forEach(entry -> place(entry.getName().replace('\\', '/')));
            if (entries.stream().mapToDouble(ZipEntry::getSize).sum() > limits.bytes()) {
                throw tooLarge();
            }
            for (ZipEntry entry : entries) {
                try (InputStream in = zip.getInputStream(entry)) {
                    addAsItIs(entry.getName(), in);
                }
                cutShort.add(name);
            }
            cutShort.remove(name);
        }
    }

    private Path place(String name) {
        try {
            Path target = files().resolve(name).normalize();
            if (name.length() <= LONGEST_NAME
                    && !Path.of(name).isAbsolute()
                    && target.startsWith(files())
                    && !target.equals(files())
                    && files().relativize(target).getNameCount() <= MOST_FOLDERS_DEEP) {
                return target;
            }
        } catch (InvalidPathException e) {
            throw new InputException("This server cannot store a file named '" + name + "'. Rename it.", e);
        }
        throw new InputException("The name '" + name + "' leads out of the folder, or is too long. Rename the file.");
    }

    /** Counts what really comes, since neither a request nor a zip need tell the truth about its size. */
    private long copy(InputStream in, Path file, long mostBytes) throws IOException {
        Files.createDirectories(folder);
        long room = Files.getFileStore(folder).getUsableSpace() - limits.spareBytes();
        byte[] buffer = new byte[1 << 16];
        long size = 0;
        try (OutputStream out = Files.newOutputStream(file)) {
            for (int n = in.read(buffer); n >= 0; n = in.read(buffer)) {
                size += n;
                if (size > mostBytes) {
                    throw tooLarge();
                }
                if (size > room) {
                    throw new InputException("The server's disk is nearly full. Make room, then add the rest.");
                }
                out.write(buffer, 0, n);
            }
        }
        return size;
    }

    private InputException tooLarge() {
        return new InputException("An upload may hold " + Words.bytes(limits.bytes())
                + ", unpacked. For more, use 'merit study' on the command line.");
    }
}
