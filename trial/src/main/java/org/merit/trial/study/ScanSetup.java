package org.merit.trial.study;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.merit.core.InputException;
import org.merit.io.pet.BreathingBlock;
import org.merit.io.yaml.YamlBlock;
import org.merit.io.yaml.YamlValue;
import org.merit.pet.beds.Beds;
import org.merit.pet.engine.Engine;
import org.merit.pet.engine.Physics;
import org.merit.pet.scan.Isotope;

/** The keys of a study's {@code scan} block that hold for every dose, apart from the scanner. */
public record ScanSetup(Physics physics, Isotope isotope, Beds beds) {
    public static final ScanSetup DEFAULT = new ScanSetup(Physics.DEFAULT, Isotope.F18, Beds.ONE);

    static ScanSetup read(YamlBlock scan) {
        YamlValue engine = scan.get("engine");
        YamlValue isotope = scan.get("isotope");
        String engineName = engine.text(Engine.ANALYTIC.label());
        String isotopeName = isotope.text(Isotope.F18.label());
        return new ScanSetup(
                new Physics(engine.locate(() -> Engine.named(engineName)), BreathingBlock.read(scan.get("breathing"))),
                isotope.locate(() -> Isotope.named(isotopeName)),
                beds(scan.get("beds")));
    }

    /** A number of beds, or a block with {@code count} and {@code overlap}. */
    private static Beds beds(YamlValue value) {
        if (!value.isBlock()) {
            return new Beds(value.integer(1, Beds.MAX_COUNT, 1), Beds.USUAL_OVERLAP);
        }
        YamlBlock block = value.block("count", "overlap");
        int count = block.get("count").integer(1, Beds.MAX_COUNT);
        double overlap = block.get("overlap").number(Beds.LEAST_OVERLAP, Beds.MOST_OVERLAP, Beds.USUAL_OVERLAP);
        return count > 1 ? new Beds(count, overlap) : Beds.ONE;
    }

    /** Refuses what real patients cannot be scanned with. {@code raw} says that their counts were measured. */
    public void requireFitForReal(boolean raw) {
        refuse(beds.isSeveral(), "beds", "each is cut to one bed position");
        refuse(physics.breathing() != null, "breathing", "their images already hold their own");
        refuse(isotope != Isotope.F18, "isotope", "their images already hold their own tracer's uptake and blur");
        refuse(raw && physics.engine() != Engine.ANALYTIC, "engine", "their counts were measured");
    }

    private static void refuse(boolean given, String key, String why) {
        if (given) {
            throw new InputException("scan." + key + " does not go with real patients, since " + why + ". Remove it.");
        }
    }

    /** Such as "Analytic simulation of F-18 PET". */
    public String simulation() {
        return (physics.engine() == Engine.ANALYTIC ? "Analytic" : "Monte Carlo") + " simulation of " + isotope.label()
                + " PET";
    }

    /** What {@link #simulation} leaves out, to follow the scanner's name: such as " (3 beds that ...)", or nothing. */
    public String words() {
        List<String> parts = new ArrayList<>();
        if (beds.isSeveral()) {
            parts.add(beds.description());
        }
        if (physics.breathing() != null) {
            parts.add(physics.breathing().description());
        }
        return parts.isEmpty() ? "" : " (" + String.join("; ", parts) + ")";
    }

    /** Under the study file's keys. */
    Map<String, Object> settings() {
        Map<String, Object> settings = new LinkedHashMap<>(physics.settings());
        settings.put("isotope", isotope.label());
        if (beds.isSeveral()) {
            settings.put("beds", beds.settings());
        }
        return settings;
    }
}
