package org.merit.pet.phantom;

import java.util.Objects;
import java.util.function.DoubleBinaryOperator;
import org.merit.core.Seed;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;
import org.merit.pet.phantom.Canvas.Brush;
import org.merit.pet.phantom.Canvas.Section;

/**
 * Adult FDG patients with their arms up, 400 mm long about a bed position that is centred on the lesions' organ, or
 * whole from head to mid-thigh.
 * Build, organs, uptake, texture and lesions each have their own random stream, so a seed gives the same body
 * whatever its lesions. The origin is in the middle of the body, level with the top of the median liver.
 */
public final class Torso implements TwinnedPopulation {
    /** The median patient's weight. */
    static final double WEIGHT_KG = 75;

    public static final double LENGTH_MM = 400;

    private static final double REFERENCE_VOXEL_MM = 4;
    private static final double FAT_MM = 14;

    private final double voxelMm;
    private final Tissue organ;
    private final boolean whole;
    private final RandomLesions lesions;

    /** Refuses lesions that do not fit the smallest patient. With no organ named, they lie in the lungs. */
    public Torso(double voxelMm, LesionSettings settings) {
        this(voxelMm, settings, false);
    }

    private Torso(double voxelMm, LesionSettings settings, boolean whole) {
        this.whole = whole;
        this.voxelMm = voxelMm;
        this.organ = Objects.requireNonNullElse(settings.organ(), Tissue.LUNG);
        this.lesions = new RandomLesions(
                settings,
                organ,
                anatomy(Variation.smallest(), organ, voxelMm, whole).plain(),
                "the smallest torso");
    }

    /** The same patients from the top of the head to mid-thigh. Their isocentre is still at the lesions' organ. */
    public static Torso wholeBody(double voxelMm, LesionSettings settings) {
        return new Torso(voxelMm, settings, true);
    }

    /** The median body with no lesions or texture, on 4 mm voxels, at the bed position for an organ. */
    public static Patient reference(Tissue organ) {
        return reference(organ, false);
    }

    /** The same for a torso or a whole body, whichever lies on this grid. */
    public static Patient reference(Tissue organ, Grid grid) {
        return reference(organ, MappedBody.extent(grid, 2) > 2 * LENGTH_MM);
    }

    private static Patient reference(Tissue organ, boolean whole) {
        return anatomy(Variation.median(), organ, REFERENCE_VOXEL_MM, whole).plain();
    }

    @Override
    public Patient reference() {
        return reference(organ, whole);
    }

    @Override
    public Patient twin(Seed seed) {
        return body(Variation.of(seed.derive("anatomy")), Variation.of(seed.derive("uptake")), seed);
    }

    @Override
    public RandomLesions randomLesions() {
        return lesions;
    }

    @Override
    public Patient typical() {
        Seed seed = new Seed(0);
        return lesions.insert(body(Variation.median(), Variation.median(), seed), seed.derive("lesions"));
    }

    /** The organ that the bed position is centred on. */
    public Tissue bed() {
        return organ;
    }

    /** The area inside the median patient's skin at the liver, against which other bodies are weighed. */
    static double waistMm2() {
        return area(BodyWall.skin(bedZ(Tissue.LIVER), FAT_MM));
    }

    private Patient body(Variation build, Variation uptake, Seed seed) {
        return anatomy(build, organ, voxelMm, whole).textured(uptake, seed.derive("texture"));
    }

    private static Anatomy anatomy(Variation variation, Tissue organ, double voxelMm, boolean whole) {
        double frame = variation.factor(0.04);
        Vec3 stretch = new Vec3(
                frame * variation.factor(0.02),
                frame * variation.factor(0.03),
                Math.sqrt(frame) * variation.factor(0.03));
        double fatMm = FAT_MM * variation.factor(0.45);
        double breastMm = Math.max(0, variation.shift(14));
        Vec3 isocentre = new Vec3(0, 0, bedZ(organ) * stretch.z());
        Vec3 size = new Vec3(
                2 * (196 + fatMm / 2) * stretch.x(),
                2 * (112 + 1.2 * fatMm + Math.max(0, breastMm - 10)) * stretch.y(),
                whole ? BodyEnds.TOP - BodyEnds.BOTTOM : LENGTH_MM);
        Vec3 middle = whole ? new Vec3(0, 0, (BodyEnds.TOP + BodyEnds.BOTTOM) / 2) : isocentre;
        Grid grid = Voxels.covering(size.plus(new Vec3(2, 2, 0).times(voxelMm)), middle, voxelMm);
        Canvas canvas = new Canvas(grid, stretch, bend(variation));
        BodyWall wall = new BodyWall(canvas);
        wall.paintLayers(fatMm, breastMm);
        new Chest(canvas, variation).paint();
        wall.paintSkeleton();
        new Abdomen(canvas, variation).paint();
        if (whole) {
            new BodyEnds(canvas).paint(fatMm);
        }
        canvas.flood(Brush.of(Tissue.FAT, Tissue.BODY));
        double girth = area(BodyWall.skin(bedZ(Tissue.LIVER), fatMm)) / waistMm2();
        double weightKg = WEIGHT_KG * girth * stretch.x() * stretch.y() * stretch.z();
        return new Anatomy(grid, canvas.labels(), Anatomy.STANDARD, null, weightKg, isocentre);
    }

    /** A slight scoliosis and twist, at most 8 mm, so that no two bodies have the same symmetry. */
    private static DoubleBinaryOperator bend(Variation variation) {
        double curve = variation.shift(2);
        double twist = variation.shift(0.012);
        double phase = variation.shift(1.5);
        return (y, z) -> curve * StrictMath.sin(z / 70 + phase) + twist * y;
    }

    private static double bedZ(Tissue organ) {
        return switch (organ) {
            case LUNG -> 70;
            case LIVER, SPLEEN, STOMACH -> -65;
            case KIDNEY, PANCREAS, URINE -> -140;
            case BOWEL -> -200;
            case THYROID -> 150;
            default -> 0;
        };
    }

    /** A superellipse of power 2.5 fills 0.845 of its bounding box. */
    private static double area(Section section) {
        return 0.845 * 4 * section.halfX() * section.halfY();
    }
}
