package org.merit.io.image;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.merit.core.InputException;
import org.merit.io.Archives;
import org.merit.io.FileFaults;
import org.merit.io.interfile.InterfileHeader;

/** The formats that are known by a file's name, in any letter case. DICOM is known by content instead. */
enum ImageFormat {
    NIFTI("NIfTI", "(nii|hdr|img)(\\.gz)?"),
    NRRD("NRRD", "nrrd|nhdr"),
    META_IMAGE("MetaImage", "mha|mhd"),
    INTERFILE("Interfile", "hv|h33"),
    PNG("PNG", "png"),
    TIFF("TIFF", "tiff?");

    private final String title;
    private final Pattern names;

    ImageFormat(String title, String endings) {
        this.title = title;
        this.names = Pattern.compile("(?is).*\\.(" + endings + ")");
    }

    /** A {@code .hdr} is Interfile if it begins as one: GATE and NIfTI share that ending. */
    static Optional<ImageFormat> of(Path file) {
        String name = String.valueOf(file.getFileName());
        if (name.toLowerCase(Locale.ROOT).endsWith(".hdr") && InterfileImage.isHeader(file)) {
            return Optional.of(INTERFILE);
        }
        return Arrays.stream(values())
                .filter(format -> format.names.matcher(name).matches())
                .findFirst();
    }

    String title() {
        return title;
    }

    /** Faults and warnings name the file. */
    StoredImage read(Path file, Consumer<String> warnings) {
        Consumer<String> named = warning -> warnings.accept(Archives.name(file) + ": " + warning);
        return naming(file, () -> switch (this) {
            case NIFTI -> Nifti.read(file, named);
            case NRRD -> Nrrd.read(file, named);
            case META_IMAGE -> MetaImage.read(file, named);
            case INTERFILE -> InterfileImage.read(file, named);
            case PNG -> Png.read(file, named);
            case TIFF -> Tiff.read(file, named);
        });
    }

    /** The header, and the data where they are apart. */
    List<Path> parts(Path file) {
        return naming(file, () -> switch (this) {
            case NIFTI -> Nifti.parts(file);
            case NRRD -> Nrrd.parts(file);
            case META_IMAGE -> MetaImage.parts(file);
            case INTERFILE -> List.of(file, InterfileHeader.read(file).dataFile());
            case PNG, TIFF -> List.of(file);
        });
    }

    private static <T> T naming(Path file, Reading<T> reading) {
        try {
            return reading.get();
        } catch (IOException e) {
            throw FileFaults.reading(file, e);
        } catch (InputException e) {
            throw String.valueOf(e.getMessage()).startsWith(file + ":") ? e : e.in(file);
        }
    }

    private interface Reading<T> {
        T get() throws IOException;
    }
}
