package org.merit.reader.source;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Workers;
import org.merit.core.image.SuvKind;
import org.merit.core.image.Unit;
import org.merit.io.image.ImageOptions;
import org.merit.io.image.Images;
import org.merit.io.image.LoadedImage;

/** Where an image is, and which of several there. */
record ImageFile(
        Path path, @Nullable String series, @Nullable Integer frame) {
    /** In this unit, which is also what a file that names none holds; with null, in SUV where that is possible. */
    LoadedImage read(@Nullable Unit unit) {
        SuvKind suv = unit == null ? null : unit.suvKind();
        ImageOptions options = new ImageOptions(series, frame, unit, suv, null, null, null, null, null);
        LoadedImage image =
                unit == null ? Images.read(path, options, Workers.ONE) : Images.readStored(path, options, Workers.ONE);
        if (unit != null && image.volume().unit() != unit) {
            throw new InputException("It holds " + image.units() + ", but " + unit.text() + " is needed.").in(path);
        }
        return image;
    }

    /** The image readers' advice, which names command-line options, in the terms of a study. */
    static String advice(String message) {
        return message.replace("with --series", "with the column series (ct_series for a CT)")
                .replace("--series", "the series")
                .replace("with --frame", "with the column frame")
                .replace("--frame must", "the frame must")
                .replaceAll("--(weight-kg|height-cm|sex|dose-mbq|injected-at)\\b", "--$1 (to 'merit convert --suv')");
    }
}
