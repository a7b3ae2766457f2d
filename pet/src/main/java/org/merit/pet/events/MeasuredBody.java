package org.merit.pet.events;

import java.util.Collections;
import org.merit.core.InputException;
import org.merit.core.image.Cropping;
import org.merit.core.image.Grid;
import org.merit.core.image.Resampling;
import org.merit.core.image.Unit;
import org.merit.core.image.Volume;
import org.merit.pet.projector.Footprint;
import org.merit.pet.scan.BodyOutline;
import org.merit.pet.scanner.Scanner;
import org.merit.pet.scatter.Medium;

/** The attenuation and outline that a measured scan is corrected with, in the scanner's frame. */
public record MeasuredBody(Volume attenuation, BodyOutline outline) {
    /** Per cm: less than lung, and more than blankets and the noise in air. */
    private static final double SOLID = 0.02;

    /** No attenuation, and an outline around the whole field of view. */
    public static MeasuredBody unknown(Scanner scanner) {
        Grid image = scanner.imageGrid();
        return new MeasuredBody(
                Volume.zeros(image.block(image.nx() / 2, image.ny() / 2, 0, 1, 1, image.nz()), Unit.PER_CM),
                new BodyOutline(Collections.nCopies(32, scanner.fovRadiusMm())));
    }

    /** From an aligned map, per cm. The outline goes around all that is solid between the scanner's ends. */
    public static MeasuredBody of(Volume map, Scanner scanner) {
        Grid image = scanner.imageGrid();
        int extra = (int)
                Math.ceil((Medium.halfLengthMm(scanner.layout()) - scanner.axialFovMm() / 2) / image.spacingMm(2));
        Volume attenuation =
                Resampling.byOverlap(map, image.block(0, 0, -extra, image.nx(), image.ny(), image.nz() + 2 * extra));
        float[] seen = Cropping.to(attenuation, image).values().clone();
        for (int at = 0; at < seen.length; at++) {
            seen[at] = seen[at] > SOLID ? 1 : 0;
        }
        Footprint body = Footprint.nonZero(new Volume(image, Unit.FRACTION, seen));
        if (body.isEmpty()) {
            throw new InputException(
                    "It holds only air in the scanner's field of view. Check where the scanner's centre lies in it.");
        }
        return new MeasuredBody(Cropping.to(attenuation, Cropping.support(attenuation)), BodyOutline.around(body));
    }
}
