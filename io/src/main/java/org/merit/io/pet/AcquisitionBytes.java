package org.merit.io.pet;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import org.merit.io.yaml.Yaml;
import org.merit.pet.scan.PromptView;
import org.merit.pet.scan.Scan;
import org.merit.pet.scanner.Scanner;

/** A scan but for its prompts, for a file that keeps those in its own way: the length of its JSON, that, and its attenuation. */
public final class AcquisitionBytes {
    private AcquisitionBytes() {}

    public static byte[] of(Scan scan) {
        byte[] json = ScanRecord.json(scan).getBytes(StandardCharsets.UTF_8);
        float[] attenuation = scan.attenuation().values();
        ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES + json.length + Float.BYTES * attenuation.length)
                .order(ByteOrder.LITTLE_ENDIAN);
        bytes.putInt(json.length).put(json).asFloatBuffer().put(attenuation);
        return bytes.array();
    }

    /** A scan with no prompts, from bytes that have matched their checksum. */
    public static Scan read(byte[] stored) {
        ByteBuffer bytes = ByteBuffer.wrap(stored).order(ByteOrder.LITTLE_ENDIAN);
        int length = bytes.remaining() < Integer.BYTES ? -1 : bytes.getInt();
        if (length < 0 || length > bytes.remaining()) {
            throw ScanFiles.damaged("its record is cut off");
        }
        ScanRecord record = new ScanRecord(
                Yaml.parse(new String(stored, Integer.BYTES, length, StandardCharsets.UTF_8), "its record"));
        Scanner scanner = record.scanner();
        return record.scan(
                scanner,
                ScanFiles.attenuation(bytes.position(Integer.BYTES + length), record.attenuationGrid()),
                Collections.nCopies(scanner.layout().views(), PromptView.empty(scanner.layout())));
    }
}
