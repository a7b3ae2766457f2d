package org.merit.trial.cache;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.merit.core.Numbers;
import org.merit.core.image.Volume;
import org.merit.io.OutputFiles;
import org.merit.learn.iqt.IqtModel;

/**
 * Gives a result from disk if it is there and sound, and otherwise computes and keeps it. Each file is renamed into
 * place, so a killed run leaves only whole entries. Whole images, which are large, have a folder and a limit of their own.
 */
public final class Cache {

    private final Shelf results;
    private final Shelf images;
    private final @Nullable Path folder;

    /** A cache in a folder, within which each build of Merit has its own, or with no folder one that keeps nothing. */
    public Cache(@Nullable Path folder, long imageLimitBytes) {
        Path own = folder == null ? null : folder.resolve(Build.NAME);
        if (own != null) {
            OutputFiles.checkFolder(own);
        }
        this.folder = folder;
        results = new Shelf(own == null ? null : own.resolve("results"), Long.MAX_VALUE);
        images = new Shelf(own == null ? null : own.resolve("images"), imageLimitBytes);
    }

    /** What other builds of Merit left in a cache's folder, which this one neither uses nor removes. */
    public static List<String> otherBuilds(Path folder) {
        String[] names = Objects.requireNonNullElse(folder.toFile().list(), new String[0]);
        return Arrays.stream(names)
                .filter(name -> name.matches("[0-9a-f]{16}") && !name.equals(Build.NAME))
                .sorted()
                .toList();
    }

    /** A forecast for planning: the entry may yet prove damaged. */
    public boolean has(Key key) {
        return results.has(key) || images.has(key);
    }

    /** A record or an array of records, if it is there. */
    public <T> Optional<T> peek(Key key, Class<T> type) {
        return results.read(key).map(bytes -> Codec.fromJson(bytes, type));
    }

    /** A record or an array of records. */
    public <T> T value(Key key, Class<T> type, Supplier<T> maker) {
        return fetch(results, key, bytes -> Codec.fromJson(bytes, type), Codec::toJson, maker);
    }

    /** Something that has its own form as bytes. */
    public byte[] bytes(Key key, Supplier<byte[]> maker) {
        return fetch(results, key, bytes -> bytes, bytes -> bytes, maker);
    }

    /** Small volumes, such as masks and slices. */
    public List<Volume> volumes(Key key, Supplier<List<Volume>> maker) {
        return fetch(results, key, Codec::toVolumes, Codec::toBytes, maker);
    }

    /** A whole image, which is kept while there is room. */
    public Volume image(Key key, Supplier<Volume> maker) {
        return fetch(images, key, Codec::toVolumes, Codec::toBytes, () -> List.of(maker.get()))
                .get(0);
    }

    /** A model of image quality transfer. */
    public IqtModel model(Key key, Supplier<IqtModel> maker) {
        return fetch(results, key, ModelCodec::fromBytes, ModelCodec::toBytes, maker);
    }

    /** Whether it has a folder. */
    public boolean keeps() {
        return folder != null;
    }

    public long usedBytes() {
        return results.usedBytes() + images.usedBytes();
    }

    /** Whether an image was not kept for lack of room. */
    public boolean isFull() {
        return images.isFull();
    }

    /** What a user is told of it at the end of a run. */
    public List<String> notes() {
        if (folder == null) {
            return List.of("Nothing was kept. With --out, a trial has a report and can resume.");
        }
        List<String> notes = new ArrayList<>();
        notes.add("Cache: " + Numbers.rounded(usedBytes() / 1e6, 3) + " MB in " + folder + "."
                + (isFull() ? " It is full, so some images were not kept: delete it, or raise --keep-images-gb." : ""));
        for (String name : otherBuilds(folder)) {
            notes.add(folder.resolve(name) + " is from another build of Merit. It was not used, and may be deleted.");
        }
        return notes;
    }

    private static <T> T fetch(
            Shelf shelf, Key key, Function<byte[], T> reader, Function<T, byte[]> writer, Supplier<T> maker) {
        return shelf.read(key).map(reader).orElseGet(() -> {
            T made = maker.get();
            shelf.write(key, () -> writer.apply(made));
            return made;
        });
    }
}
