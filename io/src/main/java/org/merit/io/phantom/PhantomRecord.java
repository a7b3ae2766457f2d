package org.merit.io.phantom;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.merit.core.image.Vec3;
import org.merit.io.yaml.Yaml;
import org.merit.io.yaml.YamlBlock;
import org.merit.io.yaml.YamlValue;
import org.merit.pet.phantom.Tissue;

/**
 * What {@code phantom.json} says beyond the images.
 *
 * @param torsoBed for a torso, the organ that its bed position is centred on; null for any other phantom
 */
record PhantomRecord(
        double weightKg, Vec3 isocentre, @Nullable Tissue torsoBed) {
    private static final String FORMAT = "merit-phantom";
    private static final int VERSION = 1;

    static PhantomRecord read(Path file) {
        YamlValue root = Yaml.read(file);
        // A later version may have other keys, so it is told apart before they are checked.
        YamlValue version = root.entries().get("version");
        if (version != null && version.longInteger() != VERSION) {
            throw version.error("is " + version.text() + ", but this Merit reads version " + VERSION
                    + ". Make the phantom again, or update Merit.");
        }
        YamlBlock block =
                root.block("format", "version", "weight_kg", "isocentre_lps_mm", "reference_torso_bed", "labels");
        block.get("format").choice(List.of(FORMAT));
        YamlBlock point = block.get("isocentre_lps_mm").block("x", "y", "z");
        Vec3 isocentre = new Vec3(
                point.get("x").number(-1e7, 1e7),
                point.get("y").number(-1e7, 1e7),
                point.get("z").number(-1e7, 1e7));
        YamlValue bed = block.get("reference_torso_bed");
        return new PhantomRecord(
                block.get("weight_kg").number(0.001, 500),
                isocentre,
                bed.isPresent() ? Tissue.named(bed.choice(Tissue.names())) : null);
    }

    String json(Map<Integer, String> labels) {
        ObjectNode root = JsonNodeFactory.instance.objectNode();
        root.put("format", FORMAT).put("version", VERSION).put("weight_kg", weightKg);
        root.putObject("isocentre_lps_mm")
                .put("x", isocentre.x())
                .put("y", isocentre.y())
                .put("z", isocentre.z());
        if (torsoBed != null) {
            root.put("reference_torso_bed", torsoBed.text());
        }
        ObjectNode names = root.putObject("labels");
        labels.forEach((label, name) -> names.put(label.toString(), name));
        return root.toPrettyString().replace("\r\n", "\n") + "\n";
    }
}
