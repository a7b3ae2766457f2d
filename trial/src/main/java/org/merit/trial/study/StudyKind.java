package org.merit.trial.study;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.merit.io.yaml.YamlValue;

/** What a study file asks for. All but the first take more than one {@link Study}, or none. */
public enum StudyKind {
    PLAIN("one plain trial", ""),
    SCANNERS("several scanners", "scan"),
    UNCERTAIN("the block uncertain", "uncertain"),
    DIGITAL_TWIN("the block digital_twin", "digital_twin"),
    DYNAMIC("the block dynamic", "dynamic");

    private final String words;
    private final String key;

    StudyKind(String words, String key) {
        this.words = words;
        this.key = key;
    }

    /** The kind of a whole study file, which may not be of two. */
    public static StudyKind of(YamlValue document) {
        Map<String, YamlValue> root = document.entries();
        List<StudyKind> kinds =
                Arrays.stream(values()).filter(kind -> kind.isAsked(root)).toList();
        if (kinds.size() > 1) {
            throw kinds.get(1)
                    .place(document)
                    .error("does not go with " + kinds.get(0).words + ". Make two studies of them.");
        }
        return kinds.isEmpty() ? PLAIN : kinds.get(0);
    }

    /** Such as "several scanners". */
    public String words() {
        return words;
    }

    /** The block that asks for it. */
    public YamlValue place(YamlValue document) {
        return document.entries().getOrDefault(key, document);
    }

    private boolean isAsked(Map<String, YamlValue> root) {
        YamlValue block = root.get(key);
        if (this != SCANNERS || block == null) {
            return this != PLAIN && block != null;
        }
        YamlValue scanner = block.entries().get("scanner");
        return scanner != null && scanner.isList();
    }
}
