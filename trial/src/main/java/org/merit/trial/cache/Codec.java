package org.merit.trial.cache;

import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import org.merit.core.image.Cropping;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Volume;

/** Turns values into bytes and back with no loss, so that a cached result is exactly the computed one. */
final class Codec {
    private static final ObjectMapper JSON = JsonMapper.builder()
            .disable(MapperFeature.AUTO_DETECT_IS_GETTERS)
            .enable(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
            .build();

    private Codec() {}

    /** Only the block that holds values other than zero is stored. */
    record Header(Grid grid, Grid stored, Unit unit) {}

    static byte[] toJson(Object value) {
        try {
            return JSON.writeValueAsBytes(value);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static <T> T fromJson(byte[] bytes, Class<T> type) {
        try {
            return JSON.readValue(bytes, type);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The length of the headers, the headers as JSON, then each volume's floats. */
    static byte[] toBytes(List<Volume> volumes) {
        List<Header> headers = volumes.stream()
                .map(volume -> new Header(volume.grid(), Cropping.support(volume), volume.unit()))
                .toList();
        byte[] json = toJson(headers);
        long voxels =
                headers.stream().mapToLong(header -> header.stored().voxels()).sum();
        ByteBuffer bytes = ByteBuffer.allocate(Math.toIntExact(4 + json.length + 4 * voxels))
                .order(ByteOrder.LITTLE_ENDIAN);
        FloatBuffer floats = bytes.putInt(json.length).put(json).asFloatBuffer();
        for (int i = 0; i < headers.size(); i++) {
            floats.put(Cropping.to(volumes.get(i), headers.get(i).stored()).values());
        }
        return bytes.array();
    }

    static List<Volume> toVolumes(byte[] payload) {
        ByteBuffer bytes = ByteBuffer.wrap(payload).order(ByteOrder.LITTLE_ENDIAN);
        byte[] json = new byte[bytes.getInt()];
        FloatBuffer floats = bytes.get(json).asFloatBuffer();
        List<Volume> volumes = new ArrayList<>();
        for (Header header : fromJson(json, Header[].class)) {
            Volume stored = Volume.zeros(header.stored(), header.unit());
            floats.get(stored.values());
            volumes.add(Cropping.to(stored, header.grid()));
        }
        return volumes;
    }
}
