package org.merit.io.image;

import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.merit.core.InputException;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Volume;
import org.merit.io.raw.Memory;

/** Reads a grey PNG's numbers as stored, with no gamma. A coloured palette gives its indices, as label images use them. */
final class Png {
    private static final long SIGNATURE = 0x89504E470D0A1A0AL;
    private static final int LAST_CHUNK = 0x49454E44;

    private Png() {}

    static StoredImage read(Path file, Consumer<String> warnings) throws IOException {
        byte[] bytes = WholeFile.read(file);
        checkChunks(ByteBuffer.wrap(bytes));
        ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
            reader.setInput(in, true, true);
            Grid grid = StoredImage.pixels(reader.getWidth(0), reader.getHeight(0), 1, warnings);
            // The decoded picture has up to eight bytes in a pixel.
            Memory.requireFloats(3.0 * grid.voxels());
            return new StoredImage(
                    List.of(new Volume(grid, Unit.UNKNOWN, values(reader.read(0), warnings))),
                    StoredImage.Geometry.NONE);
        } catch (IOException e) {
            throw new InputException("This PNG is damaged (" + e.getMessage() + "). Copy or export it again.", e);
        } finally {
            reader.dispose();
        }
    }

    /** The JDK's reader checks neither the chunks' lengths nor their checksums. */
    private static void checkChunks(ByteBuffer bytes) throws EOFException {
        if (bytes.limit() >= Long.BYTES && bytes.getLong(0) != SIGNATURE) {
            throw new InputException("This is not a PNG file. Check that its name fits its format.");
        }
        int type = 0;
        for (int at = Long.BYTES; type != LAST_CHUNK; at += 12 + bytes.getInt(at)) {
            if (bytes.limit() - at < 12 || Integer.toUnsignedLong(bytes.getInt(at)) > bytes.limit() - at - 12) {
                throw new EOFException();
            }
            int length = bytes.getInt(at);
            type = bytes.getInt(at + 4);
            CRC32 checksum = new CRC32();
            checksum.update(bytes.slice(at + 4, length + 4));
            if ((int) checksum.getValue() != bytes.getInt(at + 8 + length)) {
                throw new InputException("This PNG is damaged: a checksum is wrong. Copy or export it again.");
            }
        }
    }

    private static float[] values(BufferedImage image, Consumer<String> warnings) {
        Raster raster = image.getRaster();
        float[] values = band(raster, 0);
        if (raster.getNumBands() >= 3
                && !(Arrays.equals(values, band(raster, 1)) && Arrays.equals(values, band(raster, 2)))) {
            throw new InputException(
                    "This picture is in colour, so its numbers are not measurements. Export it in grey.");
        }
        if (image.getColorModel() instanceof IndexColorModel palette) {
            if (IntStream.range(0, palette.getMapSize())
                    .anyMatch(
                            n -> palette.getRed(n) != palette.getGreen(n) || palette.getRed(n) != palette.getBlue(n))) {
                warnings.accept("This picture has a palette of colours. Its values are the places in that palette.");
            } else if (palette.getPixelSize() == Byte.SIZE) {
                for (int i = 0; i < values.length; i++) {
                    values[i] = palette.getRed((int) values[i]);
                }
            }
        }
        return values;
    }

    private static float[] band(Raster raster, int band) {
        return raster.getSamples(
                0, 0, raster.getWidth(), raster.getHeight(), band, new float[raster.getWidth() * raster.getHeight()]);
    }
}
