package org.merit.io.dicom;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.merit.core.Workers;

/** Sorts files into image series by their content. */
public final class DicomFolder {
    private static final Set<String> SCANS = Set.of("PT", "CT", "MR", "NM");
    private static final Set<String> NOT_SCANS = Set.of("SEG", "RTSTRUCT", "RTDOSE", "RTPLAN");
    private static final String STORAGE = "1.2.840.10008.5.1.4.1.1.";
    private static final Tag DIRECTORY_FLAG = new Tag(0x0004_1212, "US", "FileSetConsistencyFlag");
    private static final int LISTED = 5;

    private DicomFolder() {}

    /**
     * The image series among the files, in the order of their first files; none if there are none. Only headers are
     * read. Other files, masks and screenshots among them, are listed in one warning. A damaged file stays with its
     * series, which is then refused when it is stacked, so that no slice is lost in silence.
     */
    public static List<DicomSeries> scan(List<Path> files, Workers workers, Consumer<String> warnings) {
        @Nullable DicomFile[] read = new DicomFile[files.size()];
        workers.forEach(read.length, i -> read[i] = DicomFile.tryToRead(files.get(i)));
        Map<String, List<DicomFile>> groups = new LinkedHashMap<>();
        List<DicomFile> strays = new ArrayList<>();
        List<Path> skipped = new ArrayList<>();
        for (int i = 0; i < read.length; i++) {
            DicomFile file = read[i];
            String uid = file == null ? "" : file.dataset().text(Tag.SERIES_INSTANCE_UID);
            if (file == null || isOther(file.dataset())) {
                skipped.add(files.get(i));
            } else if (uid.isEmpty() && !file.hasPixels()) {
                strays.add(file);
            } else {
                groups.computeIfAbsent(uid, key -> new ArrayList<>()).add(file);
            }
        }
        for (DicomFile stray : strays) {
            adopt(stray, groups);
        }
        List<DicomSeries> series = new ArrayList<>();
        for (List<DicomFile> group : groups.values()) {
            if (holdsImages(group)) {
                for (List<DicomFile> copy : copies(group)) {
                    series.add(new DicomSeries(copy));
                }
            } else {
                group.forEach(file -> skipped.add(file.path()));
            }
        }
        if (!skipped.isEmpty()) {
            warnings.accept(skippedWarning(skipped));
        }
        return series;
    }

    /** A series may be spread over folders. But where they repeat its images, each folder holds a copy of its own. */
    private static Collection<List<DicomFile>> copies(List<DicomFile> group) {
        Set<String> images = new HashSet<>();
        boolean repeated = false;
        for (DicomFile file : group) {
            String uid = file.dataset().text(Tag.SOP_INSTANCE_UID);
            repeated |= !uid.isEmpty() && !images.add(uid);
        }
        // Some anonymisers give every file the same UID, which then says nothing.
        if (!repeated || images.size() == 1) {
            return List.of(group);
        }
        Map<String, List<DicomFile>> folders = new LinkedHashMap<>();
        for (DicomFile file : group) {
            folders.computeIfAbsent(String.valueOf(file.path().getParent()), key -> new ArrayList<>())
                    .add(file);
        }
        return folders.values();
    }

    private static boolean isOther(Dataset header) {
        String kind = header.text(Tag.SOP_CLASS_UID);
        boolean screenshot = kind.equals(STORAGE + "7") || kind.startsWith(STORAGE + "7.");
        return header.has(DIRECTORY_FLAG)
                || NOT_SCANS.contains(header.text(Tag.MODALITY))
                || (screenshot
                        && !header.has(Tag.IMAGE_POSITION_PATIENT)
                        && !header.has(Tag.SHARED_FUNCTIONAL_GROUPS_SEQUENCE));
    }

    private static boolean holdsImages(List<DicomFile> group) {
        for (DicomFile file : group) {
            Dataset header = file.dataset();
            // Scanners also file raw data and reports under their own modality.
            boolean cutScan =
                    file.damage() != null && (!header.has(Tag.MODALITY) || SCANS.contains(header.text(Tag.MODALITY)));
            if (file.hasPixels() || header.has(Tag.ROWS) || cutScan) {
                return true;
            }
        }
        return false;
    }

    /** A file that ends before it names its series may belong to any series of its modality in its folder. */
    private static void adopt(DicomFile stray, Map<String, List<DicomFile>> groups) {
        String modality = stray.dataset().text(Tag.MODALITY);
        boolean adopted = false;
        for (List<DicomFile> group : groups.values()) {
            DicomFile first = group.get(0);
            if (Objects.equals(first.path().getParent(), stray.path().getParent())
                    && (modality.isEmpty() || modality.equals(first.dataset().text(Tag.MODALITY)))) {
                group.add(stray);
                adopted = true;
            }
        }
        if (!adopted) {
            groups.put(stray.path().toString(), new ArrayList<>(List.of(stray)));
        }
    }

    private static String skippedWarning(List<Path> skipped) {
        String names =
                skipped.stream().sorted().limit(LISTED).map(Path::toString).collect(Collectors.joining(", "));
        String more = skipped.size() > LISTED ? " and " + (skipped.size() - LISTED) + " more" : "";
        return "Skipped, as not DICOM images: " + names + more + ".";
    }
}
