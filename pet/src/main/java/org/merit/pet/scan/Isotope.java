package org.merit.pet.scan;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.merit.core.InputException;

/**
 * A positron emitter. Half-lives and positron fractions are LNHB's, as STIR lists them; those of Rb-82 and Zr-89 are
 * from Geant4's decay data. Gamma rays that come with the positrons are left out.
 */
public enum Isotope {
    F18("F-18", "fluorine", 6584.04, 0.9686, Ranges.F18, new Use(370, 2000, 60, 600)),
    C11("C-11", "carbon", 1221.66, 0.9975, Ranges.C11, new Use(555, 2000, 20, 120)),
    N13("N-13", "nitrogen", 598.02, 0.99818, Ranges.N13, new Use(740, 2000, 3, 60)),
    O15("O-15", "oxygen", 122.46, 0.99885, Ranges.O15, new Use(1110, 4000, 0.5, 12)),
    GA68("Ga-68", "gallium", 4069.8, 0.8768, Ranges.O15.withMeanMm(2.58), new Use(150, 2000, 60, 400)),
    CU64("Cu-64", "copper", 45721, 0.1752, Ranges.F18, new Use(150, 2000, 60, 4320)),
    RB82("Rb-82", "rubidium", 75.45, 0.95415, Ranges.O15.withMeanMm(5.25), new Use(1110, 4000, 1.5, 8)),
    ZR89("Zr-89", "zirconium", 282276, 0.22741, Ranges.C11, new Use(37, 2000, 5760, 28800));

    /** Levin and Hoffman's fits. Other isotopes take the nearest, or O-15's stretched to their mean in Geant4. */
    private static final class Ranges {
        static final PositronRange F18 = new PositronRange(0.516, 37.9, 3.1);
        static final PositronRange C11 = new PositronRange(0.488, 23.8, 1.8);
        static final PositronRange N13 = new PositronRange(0.426, 20.2, 1.4);
        static final PositronRange O15 = new PositronRange(0.379, 18.1, 0.9);
    }

    /** Defaults that are typical of clinics, and limits. The latest start is about six half-lives. */
    private record Use(double usualMBq, double mostMBq, double usualUptakeMin, double latestUptakeMin) {}

    private final String label;
    private final String element;
    private final double halfLifeS;
    private final double positronFraction;

    @SuppressWarnings("ImmutableEnumChecker") // A record of numbers.
    private final PositronRange range;

    @SuppressWarnings("ImmutableEnumChecker") // A record of numbers.
    private final Use use;

    Isotope(String label, String element, double halfLifeS, double positronFraction, PositronRange range, Use use) {
        this.label = label;
        this.element = element;
        this.halfLifeS = halfLifeS;
        this.positronFraction = positronFraction;
        this.range = range;
        this.use = use;
    }

    /** Takes "Ga-68", "ga68", "68Ga" or "gallium-68". */
    public static Isotope named(String name) {
        return find(name)
                .orElseThrow(() -> new InputException(
                        "There is no isotope '" + name + "'. Choose from " + String.join(", ", labels()) + "."));
    }

    /** Empty for a name that {@link #named} refuses. */
    public static Optional<Isotope> find(String name) {
        String plain = name.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]", "");
        return Arrays.stream(values())
                .filter(isotope -> isotope.spellings().contains(plain))
                .findFirst();
    }

    public static List<String> labels() {
        return Arrays.stream(values()).map(Isotope::label).toList();
    }

    /** Such as "Ga-68". */
    public String label() {
        return label;
    }

    /** Such as "gallium-68". */
    public String fullName() {
        return element + label.substring(label.indexOf('-'));
    }

    public double halfLifeS() {
        return halfLifeS;
    }

    public double decayPerS() {
        return Math.log(2) / halfLifeS;
    }

    /** Positrons per decay. */
    public double positronFraction() {
        return positronFraction;
    }

    /** Positrons per decay over those of fluorine-18, for which scanners' sensitivities are stated. */
    public double relativeYield() {
        return positronFraction / F18.positronFraction;
    }

    public PositronRange range() {
        return range;
    }

    public double usualMBq() {
        return use.usualMBq();
    }

    public double mostMBq() {
        return use.mostMBq();
    }

    /** The default time from the injection to the start of the scan. */
    public double usualUptakeMin() {
        return use.usualUptakeMin();
    }

    public double latestUptakeMin() {
        return use.latestUptakeMin();
    }

    private List<String> spellings() {
        String[] parts = label.toLowerCase(Locale.ROOT).split("-", -1);
        return List.of(parts[0] + parts[1], parts[1] + parts[0], element + parts[1]);
    }
}
