package org.merit.trial.cache;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.measure.Uptake;

class CacheTest {
    private static final Key KEY = Key.ROOT.part("test");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5})
    void anImageComesBackExactly(int seed) {
        Volume image = image(seed);
        new Cache(folder, 1 << 20).image(KEY, () -> image);
        Volume kept = new Cache(folder, 1 << 20).image(KEY, () -> image(0));
        assertThat(kept.grid()).isEqualTo(image.grid());
        assertThat(kept.values()).isEqualTo(image.values());
    }

    @Test
    void undefinedNumbersComeBack() {
        new Cache(folder, 0).value(KEY, Uptake.class, () -> Uptake.EMPTY);
        assertThat(new Cache(folder, 0).peek(KEY, Uptake.class)).contains(Uptake.EMPTY);
    }

    @Test
    void aDamagedEntryIsComputedAgain() throws IOException {
        Cache cache = new Cache(folder, 0);
        cache.value(KEY, Integer.class, () -> 123);
        Path entry;
        try (Stream<Path> files = Files.walk(folder)) {
            entry = files.filter(Files::isRegularFile).findFirst().orElseThrow();
        }
        byte[] whole = Files.readAllBytes(entry);
        for (int length = 0; length < whole.length; length++) {
            Files.write(entry, Arrays.copyOf(whole, length));
            assertThat(cache.value(KEY, Integer.class, () -> 456)).isEqualTo(456);
        }
    }

    @Test
    void imagesStayWithinTheirLimit() {
        Cache cache = new Cache(folder, 100);
        cache.image(KEY, () -> image(1));
        assertThat(cache.has(KEY)).isFalse();
        assertThat(cache.isFull()).isTrue();
    }

    @Test
    void aBuildIsNamedByItsCodeAndNotItsDate() throws IOException {
        String name = Build.name(List.of(jar("a.jar", 1, 1_600_000_000_000L)));
        assertThat(Build.name(List.of(jar("b.jar", 1, 1_700_000_000_000L)))).isEqualTo(name);
        assertThat(Build.name(List.of(jar("c.jar", 2, 1_600_000_000_000L)))).isNotEqualTo(name);
    }

    @Test
    void anotherBuildsWorkIsNotUsed() throws IOException {
        new Cache(folder, 0).value(KEY, Integer.class, () -> 1);
        Files.move(folder.resolve(Build.NAME), folder.resolve("0123456789abcdef"));
        assertThat(new Cache(folder, 0).value(KEY, Integer.class, () -> 2)).isEqualTo(2);
        assertThat(Cache.otherBuilds(folder)).containsExactly("0123456789abcdef");
    }

    private Path jar(String name, int content, long time) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve(name)))) {
            ZipEntry entry = new ZipEntry("org/merit/Some.class");
            entry.setTime(time);
            zip.putNextEntry(entry);
            zip.write(content);
        }
        return folder.resolve(name);
    }

    /** Zero but for a few voxels, and all zero for the seed 0. */
    private static Volume image(int seed) {
        Random random = new Random(seed);
        Volume image =
                Volume.zeros(Grid.centred(7, 5, 9, new Vec3(4.07, 3.1, 2.027), new Vec3(1.3, -70.1, 905.7)), Unit.SUV);
        random.ints(seed, 0, image.values().length)
                .forEach(voxel -> image.values()[voxel] = (float) random.nextGaussian());
        return image;
    }
}
