package org.merit.io.iqt;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonValue;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.image.Unit;
import org.merit.io.InputFiles;
import org.merit.io.OutputFiles;
import org.merit.io.model.ModelFormat;
import org.merit.learn.iqt.IqtModel;
import org.merit.learn.iqt.Node;
import org.merit.learn.iqt.Regressor;

/** Stores {@link IqtLevels} as plain JSON. */
public final class IqtFiles {
    private static final ModelFormat FORMAT = new ModelFormat(
            "merit-iqt-model",
            1,
            "IQT model",
            "train iqt",
            ModelFormat.mapper()
                    .addMixIn(Node.class, Kinds.class)
                    .addMixIn(Unit.class, Spelt.class)
                    .addMixIn(Regressor.class, Spelt.class)
                    .build());

    private IqtFiles() {}

    /** Refuses, before long work, a file that could not be written, or would replace an input or what is no JSON. */
    public static void checkTarget(Path file, List<Path> inputs) {
        OutputFiles.checkFile(file, inputs);
        if (file.toFile().length() > 0 && !isMeant(file)) {
            throw new InputException("This file is not a model, and would be replaced. Choose another name.").in(file);
        }
    }

    public static void write(Path file, IqtLevels levels) {
        FORMAT.write(file, levels);
    }

    /** Writes one model, for these true counts if they are known. */
    public static void write(Path file, IqtModel model, @Nullable Double trueCounts) {
        write(file, new IqtLevels(List.of(new IqtLevels.Level(trueCounts, model))));
    }

    /** @throws InputException if the file is no such model, is damaged, or is of a later version */
    public static IqtLevels read(Path file) {
        return FORMAT.read(file, IqtLevels.class);
    }

    /** Whether the file starts as JSON does, and so is meant for {@link #read} if it is a model of images at all. */
    public static boolean isMeant(Path file) {
        try (InputStream in = InputFiles.open(file)) {
            return new String(in.readNBytes(64), StandardCharsets.UTF_8).matches("(?s)\uFEFF?\\s*\\{.*");
        } catch (IOException e) {
            throw new InputException(file + " cannot be read: " + e.getMessage(), e);
        }
    }

    @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
    @JsonSubTypes({
        @JsonSubTypes.Type(value = Node.Branch.class, name = "branch"),
        @JsonSubTypes.Type(value = Node.Leaf.class, name = "leaf")
    })
    private interface Kinds {}

    interface Spelt {
        @JsonValue
        String text();
    }
}
