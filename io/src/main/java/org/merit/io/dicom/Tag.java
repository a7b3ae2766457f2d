package org.merit.io.dicom;

import java.util.Locale;

/**
 * A DICOM attribute. The constants are those in common use; a class may declare others for itself.
 *
 * @param code the group in the upper 16 bits and the element in the lower
 * @param vr the value representation, used when a file gives none
 */
public record Tag(int code, String vr, String keyword) {
    public static final Tag MEDIA_STORAGE_SOP_CLASS_UID = new Tag(0x0002_0002, "UI", "MediaStorageSOPClassUID");
    public static final Tag MEDIA_STORAGE_SOP_INSTANCE_UID = new Tag(0x0002_0003, "UI", "MediaStorageSOPInstanceUID");
    public static final Tag TRANSFER_SYNTAX_UID = new Tag(0x0002_0010, "UI", "TransferSyntaxUID");
    public static final Tag SPECIFIC_CHARACTER_SET = new Tag(0x0008_0005, "CS", "SpecificCharacterSet");
    public static final Tag IMAGE_TYPE = new Tag(0x0008_0008, "CS", "ImageType");
    public static final Tag SOP_CLASS_UID = new Tag(0x0008_0016, "UI", "SOPClassUID");
    public static final Tag SOP_INSTANCE_UID = new Tag(0x0008_0018, "UI", "SOPInstanceUID");
    public static final Tag STUDY_DATE = new Tag(0x0008_0020, "DA", "StudyDate");
    public static final Tag SERIES_DATE = new Tag(0x0008_0021, "DA", "SeriesDate");
    public static final Tag ACQUISITION_DATE = new Tag(0x0008_0022, "DA", "AcquisitionDate");
    public static final Tag ACQUISITION_DATE_TIME = new Tag(0x0008_002A, "DT", "AcquisitionDateTime");
    public static final Tag SERIES_TIME = new Tag(0x0008_0031, "TM", "SeriesTime");
    public static final Tag ACQUISITION_TIME = new Tag(0x0008_0032, "TM", "AcquisitionTime");
    public static final Tag MODALITY = new Tag(0x0008_0060, "CS", "Modality");
    public static final Tag MANUFACTURER = new Tag(0x0008_0070, "LO", "Manufacturer");
    public static final Tag CODE_VALUE = new Tag(0x0008_0100, "SH", "CodeValue");
    public static final Tag TIMEZONE_OFFSET_FROM_UTC = new Tag(0x0008_0201, "SH", "TimezoneOffsetFromUTC");
    public static final Tag SERIES_DESCRIPTION = new Tag(0x0008_103E, "LO", "SeriesDescription");
    public static final Tag PATIENT_SEX = new Tag(0x0010_0040, "CS", "PatientSex");
    public static final Tag PATIENT_SIZE = new Tag(0x0010_1020, "DS", "PatientSize");
    public static final Tag PATIENT_WEIGHT = new Tag(0x0010_1030, "DS", "PatientWeight");
    public static final Tag SLICE_THICKNESS = new Tag(0x0018_0050, "DS", "SliceThickness");
    public static final Tag SPACING_BETWEEN_SLICES = new Tag(0x0018_0088, "DS", "SpacingBetweenSlices");
    public static final Tag TRIGGER_TIME = new Tag(0x0018_1060, "DS", "TriggerTime");
    public static final Tag RADIOPHARMACEUTICAL_START_TIME = new Tag(0x0018_1072, "TM", "RadiopharmaceuticalStartTime");
    public static final Tag RADIONUCLIDE_TOTAL_DOSE = new Tag(0x0018_1074, "DS", "RadionuclideTotalDose");
    public static final Tag RADIONUCLIDE_HALF_LIFE = new Tag(0x0018_1075, "DS", "RadionuclideHalfLife");
    public static final Tag RADIOPHARMACEUTICAL_START_DATE_TIME =
            new Tag(0x0018_1078, "DT", "RadiopharmaceuticalStartDateTime");
    public static final Tag ACTUAL_FRAME_DURATION = new Tag(0x0018_1242, "IS", "ActualFrameDuration");
    public static final Tag STUDY_INSTANCE_UID = new Tag(0x0020_000D, "UI", "StudyInstanceUID");
    public static final Tag SERIES_INSTANCE_UID = new Tag(0x0020_000E, "UI", "SeriesInstanceUID");
    public static final Tag SERIES_NUMBER = new Tag(0x0020_0011, "IS", "SeriesNumber");
    public static final Tag INSTANCE_NUMBER = new Tag(0x0020_0013, "IS", "InstanceNumber");
    public static final Tag IMAGE_POSITION_PATIENT = new Tag(0x0020_0032, "DS", "ImagePositionPatient");
    public static final Tag IMAGE_ORIENTATION_PATIENT = new Tag(0x0020_0037, "DS", "ImageOrientationPatient");
    public static final Tag FRAME_OF_REFERENCE_UID = new Tag(0x0020_0052, "UI", "FrameOfReferenceUID");
    public static final Tag PLANE_POSITION_SEQUENCE = new Tag(0x0020_9113, "SQ", "PlanePositionSequence");
    public static final Tag PLANE_ORIENTATION_SEQUENCE = new Tag(0x0020_9116, "SQ", "PlaneOrientationSequence");
    public static final Tag SAMPLES_PER_PIXEL = new Tag(0x0028_0002, "US", "SamplesPerPixel");
    public static final Tag PHOTOMETRIC_INTERPRETATION = new Tag(0x0028_0004, "CS", "PhotometricInterpretation");
    public static final Tag NUMBER_OF_FRAMES = new Tag(0x0028_0008, "IS", "NumberOfFrames");
    public static final Tag ROWS = new Tag(0x0028_0010, "US", "Rows");
    public static final Tag COLUMNS = new Tag(0x0028_0011, "US", "Columns");
    public static final Tag PIXEL_SPACING = new Tag(0x0028_0030, "DS", "PixelSpacing");
    public static final Tag CORRECTED_IMAGE = new Tag(0x0028_0051, "CS", "CorrectedImage");
    public static final Tag BITS_ALLOCATED = new Tag(0x0028_0100, "US", "BitsAllocated");
    public static final Tag BITS_STORED = new Tag(0x0028_0101, "US", "BitsStored");
    public static final Tag HIGH_BIT = new Tag(0x0028_0102, "US", "HighBit");
    public static final Tag PIXEL_REPRESENTATION = new Tag(0x0028_0103, "US", "PixelRepresentation");
    public static final Tag RESCALE_INTERCEPT = new Tag(0x0028_1052, "DS", "RescaleIntercept");
    public static final Tag RESCALE_SLOPE = new Tag(0x0028_1053, "DS", "RescaleSlope");
    public static final Tag RESCALE_TYPE = new Tag(0x0028_1054, "LO", "RescaleType");
    public static final Tag PIXEL_MEASURES_SEQUENCE = new Tag(0x0028_9110, "SQ", "PixelMeasuresSequence");
    public static final Tag PIXEL_VALUE_TRANSFORMATION_SEQUENCE =
            new Tag(0x0028_9145, "SQ", "PixelValueTransformationSequence");
    public static final Tag RADIOPHARMACEUTICAL_INFORMATION_SEQUENCE =
            new Tag(0x0054_0016, "SQ", "RadiopharmaceuticalInformationSequence");
    public static final Tag NUMBER_OF_SLICES = new Tag(0x0054_0081, "US", "NumberOfSlices");
    public static final Tag SERIES_TYPE = new Tag(0x0054_1000, "CS", "SeriesType");
    public static final Tag UNITS = new Tag(0x0054_1001, "CS", "Units");
    public static final Tag SUV_TYPE = new Tag(0x0054_1006, "CS", "SUVType");
    public static final Tag DECAY_CORRECTION = new Tag(0x0054_1102, "CS", "DecayCorrection");
    public static final Tag FRAME_REFERENCE_TIME = new Tag(0x0054_1300, "DS", "FrameReferenceTime");
    public static final Tag IMAGE_INDEX = new Tag(0x0054_1330, "US", "ImageIndex");
    public static final Tag SHARED_FUNCTIONAL_GROUPS_SEQUENCE =
            new Tag(0x5200_9229, "SQ", "SharedFunctionalGroupsSequence");
    public static final Tag PER_FRAME_FUNCTIONAL_GROUPS_SEQUENCE =
            new Tag(0x5200_9230, "SQ", "PerFrameFunctionalGroupsSequence");
    public static final Tag PIXEL_DATA = new Tag(0x7FE0_0010, "OW", "PixelData");

    /** Such as "PatientWeight (0010,1030)". */
    @Override
    public String toString() {
        return keyword + " " + describe(code);
    }

    static String describe(int code) {
        return String.format(Locale.ROOT, "(%04X,%04X)", code >>> 16, code & 0xFFFF);
    }
}
