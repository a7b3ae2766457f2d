package org.merit.reader.design;

import org.jspecify.annotations.Nullable;
import org.merit.core.image.Vec3;

/**
 * One image as a reader gets it. Its files are in the <em>display frame</em>: patient LPS millimetres, moved so that
 * the image's centre is at zero. Readers see and answer in that frame, so no position tells of the patient.
 *
 * @param image the id of its stored NIfTI file
 * @param ct the id of its CT, in the same frame
 * @param originMm where the display frame's zero lies in the patient
 * @param focusMm where the view opens, in the display frame
 */
public record Shown(String image, @Nullable String ct, Vec3 originMm, Vec3 focusMm) {
    public Vec3 toPatient(Vec3 displayMm) {
        return displayMm.plus(originMm);
    }

    public Vec3 toDisplay(Vec3 patientMm) {
        return patientMm.minus(originMm);
    }
}
