package org.merit.pet.scanner;

/**
 * A scanner's absolute efficiency, fixed by its NEMA sensitivity: the trues from a 700 mm line along the axis, without
 * attenuation. A measured {@link Normalisation} has its own, less dead time.
 *
 * @param pairMm2 the trues in a bin of normalisation 1, for a line integral of one decay per square millimetre
 * @param singleMm2 a crystal's face times its chance of counting a 511 keV photon, and the positrons per decay
 */
public record Efficiency(double pairMm2, double singleMm2) {
    private static final double SOURCE_MM = 700;

    /** Fluorine-18's positrons per decay. */
    private static final double POSITRONS = 0.9686;

    public static Efficiency of(Scanner scanner, PairSums normalisation) {
        SinogramLayout layout = scanner.layout();
        Normalisation measured = scanner.normalisation();
        if (measured != null) {
            return of(measured.pairMm2() * measured.liveFraction(), layout);
        }
        double[] heightsMm = layout.heightsMm();
        double planes = 0;
        int plane = 0;
        for (Segment segment : layout.segments()) {
            for (int end = plane + segment.planes(); plane < end; plane++) {
                if (Math.abs(heightsMm[plane]) <= SOURCE_MM / 2) {
                    planes += normalisation.plane(plane) * layout.secant(segment, layout.radiusMm());
                }
            }
        }
        double binMm = Math.PI * layout.radiusMm() / layout.detectorsPerRing();
        double pair = scanner.sensitivityCpsPerKBq()
                / 1000
                * SOURCE_MM
                * binMm
                / (planes * layout.views() * normalisation.meanOfLines());
        return of(pair, layout);
    }

    private static Efficiency of(double pair, SinogramLayout layout) {
        // Two crystals of effective area A, a diameter D apart, see A^2 / (2 pi D^2) of the pairs between them.
        double area = 2 * layout.radiusMm() * Math.sqrt(2 * Math.PI * pair / POSITRONS);
        return new Efficiency(pair, area * POSITRONS);
    }

    /** The trues in a bin of normalisation 1 for a line integral of 1 SUV mm, without attenuation. */
    public double countsPerSuvMm(double bqPerMm3, double effectiveS) {
        return pairMm2 * bqPerMm3 * effectiveS;
    }
}
