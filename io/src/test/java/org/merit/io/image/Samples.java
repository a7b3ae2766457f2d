package org.merit.io.image;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.merit.core.Seed;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;

/** Small files for the tests of the readers. */
final class Samples {
    static final Grid GRID = Grid.aligned(4, 3, 2, new Vec3(2, 3, 5), new Vec3(-7, 11, 30));

    private Samples() {}

    /** Counts up from {@code first}. */
    static Volume ramp(Grid grid, Unit unit, int first) {
        Volume volume = Volume.zeros(grid, unit);
        for (int i = 0; i < grid.voxels(); i++) {
            volume.values()[i] = first + i;
        }
        return volume;
    }

    /** A header, followed by the bytes 0, 1, 2 and so on. */
    static byte[] headed(String header, int count) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.writeBytes(header.getBytes(StandardCharsets.UTF_8));
        IntStream.range(0, count).forEach(out::write);
        return out.toByteArray();
    }

    /** 16-bit pages of noise and runs. */
    static BufferedImage page(int width, int height, int seed) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_USHORT_GRAY);
        UniformRandomProvider random = new Seed(seed).random();
        for (int n = 0; n < width * height; n++) {
            image.getRaster().setSample(n % width, n / width, 0, n % 50 < 20 ? 257 : random.nextInt(65_536));
        }
        return image;
    }

    /** As the JDK writes it. */
    static byte[] tiff(String compression, boolean tiled, BufferedImage... pages) throws IOException {
        ImageWriter writer = ImageIO.getImageWritersByFormatName("tiff").next();
        ImageWriteParam settings = writer.getDefaultWriteParam();
        settings.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
        settings.setCompressionType(compression);
        if (tiled) {
            settings.setTilingMode(ImageWriteParam.MODE_EXPLICIT);
            settings.setTiling(80, 64, 0, 0);
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(out);
            writer.prepareWriteSequence(null);
            for (BufferedImage page : pages) {
                writer.writeToSequence(new IIOImage(page, null, null), settings);
            }
            writer.endWriteSequence();
        }
        return bytes.toByteArray();
    }

    static byte[] png(BufferedImage image) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(image, "png", bytes);
        return bytes.toByteArray();
    }

    static byte[] zip(Map<String, byte[]> entries) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream out = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> entry : new TreeMap<>(entries).entrySet()) {
                out.putNextEntry(new ZipEntry(entry.getKey()));
                out.write(entry.getValue());
            }
        }
        return bytes.toByteArray();
    }
}
