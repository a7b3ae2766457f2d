package org.merit.workflow.nema;

import java.util.List;
import org.merit.core.Numbers;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.core.result.Picture;
import org.merit.core.result.Plane;
import org.merit.core.result.Slice;
import org.merit.measure.nema.ImageQuality;
import org.merit.measure.nema.ImageQuality.Reading;
import org.merit.measure.nema.Layout;
import org.merit.measure.nema.Sphere;

/** Every region, drawn on the image that it was measured in. */
final class NemaPictures {
    private static final double BODY_VIEW_MM = 330;
    private static final double SPHERE_VIEW_MM = 56;

    private final Layout layout;
    private final ImageQuality quality;
    private final String unit;
    private final Volume image;

    NemaPictures(Layout layout, ImageQuality quality, String unit) {
        this.layout = layout;
        this.quality = quality;
        this.unit = unit;
        image = layout.image().volume();
    }

    Picture regions() {
        List<Slice> slices = layout.background().stream().map(this::axial).toList();
        Vec3 largest = layout.spheres().get(5).centre();
        Slice side = Slice.through(image, Plane.CORONAL, largest)
                .cropped(middle(layout.planeZ()), BODY_VIEW_MM, BODY_VIEW_MM)
                .ringed(largest, layout.spheres().get(5).diameterMm() / 2);
        return new Picture(
                "regions",
                "Regions on the image",
                "Top: 20 and 10 mm below the spheres, and their own slice. Bottom: 10 and 20 mm above, and a view from the"
                        + " front through the largest sphere. The twelve outer circles are the background, in which smaller"
                        + " ones are concentric; the central circle is the lung's.",
                List.of("", "", ""),
                List.of(
                        new Picture.Row("", slices.subList(0, 3)),
                        new Picture.Row("", List.of(slices.get(3), slices.get(4), side))),
                0,
                3 * quality.background(),
                unit);
    }

    Picture spheres() {
        return new Picture(
                "spheres",
                "The spheres",
                "Circles have the spheres' inner diameters. The stepped outlines are the A50 regions of the hot spheres.",
                layout.spheres().stream()
                        .map(sphere -> Numbers.plain(sphere.diameterMm()) + " mm")
                        .toList(),
                List.of(closeUps("Axial", Plane.AXIAL), closeUps("Coronal", Plane.CORONAL)),
                0,
                1.5 * quality.spheres().stream().mapToDouble(Reading::mean).reduce(quality.background(), Math::max),
                unit);
    }

    private Slice axial(List<Vec3> circles) {
        double z = circles.get(0).z();
        Slice slice = Slice.through(image, Plane.AXIAL, circles.get(0)).cropped(middle(z), BODY_VIEW_MM, BODY_VIEW_MM);
        for (Vec3 centre : circles) {
            slice = slice.ringed(centre, Layout.BACKGROUND_MM / 2);
        }
        for (Vec3 centre : layout.lung()) {
            slice = Math.abs(centre.z() - z) < 1e-3 ? slice.ringed(centre, Layout.LUNG_MM / 2) : slice;
        }
        for (Sphere sphere : layout.spheres()) {
            slice = Math.abs(layout.planeZ() - z) < 1e-3
                    ? slice.ringed(sphere.centre(), sphere.diameterMm() / 2)
                    : slice;
        }
        return slice;
    }

    /** The middle of the ring of spheres, at a height. */
    private Vec3 middle(double z) {
        Vec3 sum = layout.spheres().stream().map(Sphere::centre).reduce(Vec3.ZERO, Vec3::plus);
        return new Vec3(sum.x() / 6, sum.y() / 6, z);
    }

    private Picture.Row closeUps(String label, Plane plane) {
        return new Picture.Row(
                label,
                quality.spheres().stream()
                        .map(reading -> closeUp(reading, plane))
                        .toList());
    }

    private Slice closeUp(Reading reading, Plane plane) {
        Sphere sphere = reading.sphere();
        Vec3 at = layout.circle(sphere);
        Slice slice = Slice.through(image, plane, at)
                .cropped(sphere.centre(), SPHERE_VIEW_MM, SPHERE_VIEW_MM)
                .ringed(sphere.centre(), sphere.diameterMm() / 2);
        return reading.region() == null ? slice : slice.outlined(Slice.through(reading.region(), plane, at));
    }
}
