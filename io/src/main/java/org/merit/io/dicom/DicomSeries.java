package org.merit.io.dicom;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The files that share a SeriesInstanceUID. Nothing about them has been checked until {@link #stack} is called. */
public final class DicomSeries {
    private final List<DicomFile> files;

    DicomSeries(List<DicomFile> files) {
        this.files = List.copyOf(files);
    }

    /** The attributes of the first file. */
    public Dataset header() {
        return files.get(0).dataset();
    }

    public String uid() {
        return header().text(Tag.SERIES_INSTANCE_UID);
    }

    /** The series number as it is written, or "". */
    public String number() {
        return header().text(Tag.SERIES_NUMBER);
    }

    /** The description, or "". */
    public String description() {
        return header().text(Tag.SERIES_DESCRIPTION);
    }

    /** Such as PT, CT, MR or NM. */
    public String modality() {
        return header().text(Tag.MODALITY);
    }

    public @Nullable String frameOfReference() {
        String uid = header().text(Tag.FRAME_OF_REFERENCE_UID);
        return uid.isEmpty() ? null : uid;
    }

    public List<Path> files() {
        return files.stream().map(DicomFile::path).toList();
    }

    /**
     * Puts the slices in order, from their headers alone.
     *
     * @throws InputException if a file is damaged or of a kind that is not read, or the slices form no regular grid
     */
    public DicomStack stack() {
        List<Slice> slices = new ArrayList<>();
        for (DicomFile file : files) {
            slices.addAll(Slices.of(file));
        }
        return new DicomStack(slices);
    }
}
