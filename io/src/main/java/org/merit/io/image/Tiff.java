package org.merit.io.image;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.merit.core.InputException;
import org.merit.core.Require;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Volume;
import org.merit.io.raw.Memory;
import org.merit.io.raw.NumberType;

/**
 * Reads a grey TIFF's numbers as stored, a page a slice. The JDK's reader is not used because it inverts and rescales
 * some grey images, and lacks BigTIFF and the predictors of 16-bit and float data.
 */
final class Tiff {
    private static final int SUBFILE_TYPE = 254;
    private static final int WIDTH = 256;
    private static final int HEIGHT = 257;
    private static final int BITS = 258;
    private static final int COMPRESSION = 259;
    private static final int PHOTOMETRIC = 262;
    private static final int DESCRIPTION = 270;
    private static final int STRIP_OFFSETS = 273;
    private static final int SAMPLES = 277;
    private static final int STRIP_ROWS = 278;
    private static final int STRIP_BYTES = 279;
    private static final int PREDICTOR = 317;
    private static final int TILE_WIDTH = 322;
    private static final int TILE_HEIGHT = 323;
    private static final int TILE_OFFSETS = 324;
    private static final int TILE_BYTES = 325;
    private static final int SAMPLE_FORMAT = 339;

    private final Grid grid;

    /** Strips that share their bytes could make a small file take hours, so each byte may be read only once. */
    private long unread;

    private Tiff(Grid grid, long bytes) {
        this.grid = grid;
        this.unread = bytes;
    }

    static StoredImage read(Path file, Consumer<String> warnings) throws IOException {
        byte[] bytes = WholeFile.read(file);
        List<TiffDirectory> pages = new ArrayList<>();
        for (TiffDirectory page : TiffDirectory.all(bytes)) {
            boolean thumbnail = (page.integer(SUBFILE_TYPE, 0) & 1) != 0;
            if (!thumbnail) {
                pages.add(page);
            }
        }
        if (pages.isEmpty()) {
            throw TiffDirectory.damaged("it has no pages");
        }
        TiffDirectory first = pages.get(0);
        int count = frames(first.text(DESCRIPTION), pages.size());
        Grid grid =
                StoredImage.pixels(first.integer(WIDTH, 0), first.integer(HEIGHT, 0), pages.size() / count, warnings);
        StoredImage.requireRoom(grid, count);
        Tiff tiff = new Tiff(grid, bytes.length);
        List<Volume> frames = Stream.generate(() -> Volume.zeros(grid, Unit.UNKNOWN))
                .limit(count)
                .toList();
        for (int n = 0; n < pages.size(); n++) {
            tiff.readPage(pages.get(n), frames.get(n / grid.nz()).values(), n % grid.nz());
        }
        return new StoredImage(frames, StoredImage.Geometry.NONE);
    }

    /** ImageJ describes how its pages divide into channels, slices and time frames. */
    private static int frames(String description, int pages) {
        int frames = imageJ(description, "frames", 1);
        if (imageJ(description, "channels", 1) > 1
                || imageJ(description, "images", pages) != pages
                || pages % frames != 0) {
            throw new InputException("This ImageJ stack has several channels, or not a page for each image. Save one"
                    + " channel as TIFF, or the stack as NRRD.");
        }
        return frames;
    }

    private static int imageJ(String description, String key, int fallback) {
        Matcher line = Pattern.compile("(?m)^" + key + "=([1-9]\\d{0,8})$").matcher(description);
        return description.startsWith("ImageJ") && line.find() ? Integer.parseInt(line.group(1)) : fallback;
    }

    private void readPage(TiffDirectory page, float[] values, int slice) throws IOException {
        if (page.integer(WIDTH, 0) != grid.nx() || page.integer(HEIGHT, 0) != grid.ny()) {
            throw new InputException("Its pages differ in size, so they are not one stack. Save them apart.");
        }
        NumberType type = type(page);
        boolean tiled = page.has(TILE_WIDTH);
        int width = page.integer(TILE_WIDTH, grid.nx());
        int height = tiled ? page.integer(TILE_HEIGHT, 0) : Math.min(grid.ny(), page.integer(STRIP_ROWS, grid.ny()));
        if (width < 1 || height < 1 || (long) width * height > Math.max(1 << 20, 4L * grid.nx() * grid.ny())) {
            throw TiffDirectory.damaged("its strips or tiles are " + width + " x " + height);
        }
        Memory.requireFloats(values.length + (double) width * height * type.bytes() / Float.BYTES);
        Require.between("The size of a TIFF strip in bytes", (double) width * height * type.bytes(), 1, 2e9);
        int index = 0;
        for (int y = 0; y < grid.ny(); y += height) {
            int rows = Math.min(height, grid.ny() - y);
            for (int x = 0; x < grid.nx(); x += width) {
                ByteBuffer stored = page.slice(
                        page.value(tiled ? TILE_OFFSETS : STRIP_OFFSETS, index),
                        page.value(tiled ? TILE_BYTES : STRIP_BYTES, index));
                index++;
                ByteBuffer block = unpacked(page, stored, rows, width * type.bytes(), type);
                for (int row = 0; row < rows; row++) {
                    type.decode(
                            block.position(row * width * type.bytes()),
                            values,
                            grid.index(x, y + row, slice),
                            Math.min(width, grid.nx() - x));
                }
            }
        }
    }

    private ByteBuffer unpacked(TiffDirectory page, ByteBuffer stored, int rows, int rowBytes, NumberType type)
            throws IOException {
        unread -= stored.remaining();
        if (unread < 0) {
            throw TiffDirectory.damaged("its strips overlap");
        }
        byte[] bytes = new byte[rows * rowBytes];
        TiffCodec.decode(page.integer(COMPRESSION, 1), stored, bytes);
        int predictor = page.integer(PREDICTOR, 1);
        for (int start = 0; predictor != 1 && start < bytes.length; start += rowBytes) {
            switch (predictor) {
                case 2 -> TiffCodec.sumIntegers(bytes, start, rowBytes, type.bytes(), page.order());
                case 3 -> TiffCodec.sumFloats(bytes, start, rowBytes, type.bytes());
                default -> throw TiffDirectory.damaged("it names the predictor " + predictor);
            }
        }
        return ByteBuffer.wrap(bytes).order(predictor == 3 ? ByteOrder.BIG_ENDIAN : page.order());
    }

    private static NumberType type(TiffDirectory page) throws IOException {
        if (page.integer(SAMPLES, 1) != 1 || page.integer(PHOTOMETRIC, 1) > 3) {
            throw new InputException("This picture has colour or several channels. Export it in grey.");
        }
        int bits = page.integer(BITS, 1);
        int format = page.integer(SAMPLE_FORMAT, 1);
        String name = (format == 1 ? "UINT" : format == 2 ? "INT" : format == 3 ? "FLOAT" : "") + bits;
        return Arrays.stream(NumberType.values())
                .filter(type -> type.name().equals(name))
                .findFirst()
                .orElseThrow(
                        () -> new InputException("Merit does not read TIFF with " + bits + " bits of sample format "
                                + format + " in a pixel. Save it as 8-bit or 16-bit integers, or as float32."));
    }
}
