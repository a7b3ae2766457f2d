package org.merit.io.dicom;

import java.util.List;

/** The attributes that a written PET series takes over from its source. */
final class CarriedTags {
    static final Tag DECAY_FACTOR = new Tag(0x0054_1321, "DS", "DecayFactor");
    static final Tag COUNTS_SOURCE = new Tag(0x0054_1002, "CS", "CountsSource");
    static final Tag RADIONUCLIDE_CODE = new Tag(0x0054_0300, "SQ", "RadionuclideCodeSequence");
    static final Tag TRACER_CODE = new Tag(0x0054_0304, "SQ", "RadiopharmaceuticalCodeSequence");
    static final Tag PATIENT_ID = new Tag(0x0010_0020, "LO", "PatientID");
    static final Tag BODY_PART = new Tag(0x0018_0015, "CS", "BodyPartExamined");
    static final Tag LATERALITY = new Tag(0x0020_0060, "CS", "Laterality");
    static final Tag PHILIPS_SUV = new Tag(0x7053_1000, "DS", "PhilipsSuvFactor");
    static final Tag STUDY_ID = new Tag(0x0020_0010, "SH", "StudyID");
    static final Tag STUDY_TIME = new Tag(0x0008_0030, "TM", "StudyTime");

    /** PS3.3 wants these even when they are empty. */
    static final List<Tag> REQUIRED = List.of(
            new Tag(0x0010_0010, "PN", "PatientName"),
            PATIENT_ID,
            new Tag(0x0010_0030, "DA", "PatientBirthDate"),
            Tag.PATIENT_SEX,
            Tag.STUDY_DATE,
            STUDY_TIME,
            new Tag(0x0008_0050, "SH", "AccessionNumber"),
            new Tag(0x0008_0090, "PN", "ReferringPhysicianName"),
            STUDY_ID,
            new Tag(0x0020_1040, "LO", "PositionReferenceIndicator"),
            new Tag(0x0018_1181, "CS", "CollimatorType"),
            Tag.MANUFACTURER,
            Tag.ACQUISITION_DATE,
            Tag.ACQUISITION_TIME,
            Tag.ACTUAL_FRAME_DURATION);

    static final List<Tag> OF_STUDY = List.of(
            Tag.STUDY_INSTANCE_UID,
            Tag.FRAME_OF_REFERENCE_UID,
            Tag.SERIES_DATE,
            Tag.SERIES_TIME,
            Tag.TIMEZONE_OFFSET_FROM_UTC,
            Tag.PATIENT_SIZE,
            Tag.PATIENT_WEIGHT,
            new Tag(0x0008_1030, "LO", "StudyDescription"),
            new Tag(0x0008_1090, "LO", "ManufacturerModelName"),
            new Tag(0x0010_0021, "LO", "IssuerOfPatientID"),
            new Tag(0x0010_1010, "AS", "PatientAge"),
            BODY_PART,
            LATERALITY,
            new Tag(0x0028_2110, "CS", "LossyImageCompression"));

    static final List<Tag> OF_SLICE = List.of(
            Tag.UNITS,
            Tag.CORRECTED_IMAGE,
            Tag.DECAY_CORRECTION,
            Tag.FRAME_REFERENCE_TIME,
            Tag.ACQUISITION_DATE_TIME,
            DECAY_FACTOR,
            COUNTS_SOURCE,
            new Tag(0x0054_1103, "LO", "ReconstructionMethod"));

    static final List<Tag> OF_INJECTION = List.of(
            new Tag(0x0018_0031, "LO", "Radiopharmaceutical"),
            Tag.RADIOPHARMACEUTICAL_START_TIME,
            Tag.RADIOPHARMACEUTICAL_START_DATE_TIME,
            Tag.RADIONUCLIDE_TOTAL_DOSE,
            Tag.RADIONUCLIDE_HALF_LIFE,
            new Tag(0x0018_1076, "DS", "RadionuclidePositronFraction"));

    static final List<Tag> OF_CODE = List.of(
            Tag.CODE_VALUE,
            new Tag(0x0008_0102, "SH", "CodingSchemeDesignator"),
            new Tag(0x0008_0104, "LO", "CodeMeaning"));

    /** The makers' own scan times and factors, without which the stored values may give another SUV or none. */
    static final List<Tag> FOR_SUV = List.of(
            new Tag(0x0009_0010, "LO", "PrivateCreator"),
            new Tag(0x0009_100D, "DT", "GeScanDateTime"),
            new Tag(0x0071_0010, "LO", "PrivateCreator"),
            new Tag(0x0071_1022, "DT", "SiemensDecayDateTime"),
            new Tag(0x7053_0010, "LO", "PrivateCreator"),
            PHILIPS_SUV,
            new Tag(0x7053_1009, "DS", "PhilipsActivityFactor"));

    private CarriedTags() {}

    /** Copies those of the tags that have a value. All are stored as text. */
    static DatasetBuilder copy(Dataset from, List<Tag> tags, DatasetBuilder to) {
        for (Tag tag : tags) {
            if (!from.text(tag).isEmpty()) {
                to.put(tag, from.text(tag));
            }
        }
        return to;
    }

    /** The first item of a code sequence, or no item if it is incomplete. */
    static List<DatasetBuilder> code(Dataset from, Tag sequence) {
        Dataset item = from.first(sequence);
        return OF_CODE.stream().allMatch(item::has) ? List.of(copy(item, OF_CODE, new DatasetBuilder())) : List.of();
    }
}
