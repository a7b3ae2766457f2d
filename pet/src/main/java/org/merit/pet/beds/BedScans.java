package org.merit.pet.beds;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.merit.core.InputException;
import org.merit.core.Require;
import org.merit.core.Seed;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Vec3;
import org.merit.pet.events.Thinning;
import org.merit.pet.scan.BodyOutline;
import org.merit.pet.scan.CountSummary;
import org.merit.pet.scan.Exposure;
import org.merit.pet.scan.Scan;
import org.merit.pet.scanner.Scanner;

/** One examination: a scan for each bed position, from the feet towards the head. There may be only one. */
public record BedScans(List<Scan> beds) {
    public BedScans {
        beds = List.copyOf(beds);
        Require.between("The number of beds", beds.size(), 1, Beds.MAX_COUNT);
        for (int bed = 1; bed < beds.size(); bed++) {
            Scan scan = beds.get(bed);
            Vec3 step = scan.isocentre().minus(beds.get(bed - 1).isocentre());
            if (!scan.scanner().layout().equals(beds.get(0).scanner().layout())
                    || step.x() != 0
                    || step.y() != 0
                    || !(step.z() > 0 && step.z() < scan.scanner().axialFovMm())) {
                throw new InputException("The scan's bed positions do not fit together. Simulate it again.");
            }
        }
    }

    public static BedScans of(Scan only) {
        return new BedScans(List.of(only));
    }

    public boolean isSeveral() {
        return beds.size() > 1;
    }

    public Scan first() {
        return beds.get(0);
    }

    /** The scan of the one position, for work that cannot take several. The refusal starts with {@code what}. */
    public Scan only(String what) {
        if (isSeveral()) {
            throw new InputException(
                    what + " takes one bed position, and this scan has " + beds.size() + ". Scan one bed.");
        }
        return first();
    }

    public Scanner scanner() {
        return first().scanner();
    }

    /** The first bed's start and duration, with the reference patient's counts in all the beds. */
    public Exposure exposure() {
        Exposure first = first().exposure();
        return new Exposure(
                first.activityMBq(),
                first.uptakeMin(),
                first.durationS(),
                beds.stream()
                        .mapToDouble(bed -> bed.exposure().referenceTrueCounts())
                        .sum(),
                first.isotope());
    }

    /** Of all the beds together. */
    public CountSummary counts() {
        return beds.stream()
                .map(Scan::counts)
                .reduce((a, b) -> new CountSummary(
                        a.prompts() + b.prompts(),
                        a.trues() + b.trues(),
                        a.scatter() + b.scatter(),
                        a.randoms() + b.randoms()))
                .orElseThrow();
    }

    /** See {@link Thinning#netTrues}. */
    public double netTrues() {
        return beds.stream().mapToDouble(Thinning::netTrues).sum();
    }

    /** The default grid, in the patient's frame: the scanner's, continued to the end of the last bed. */
    public Grid imageGrid() {
        Grid one = scanner().imageGrid().moved(first().isocentre());
        return one.block(0, 0, 0, one.nx(), one.ny(), one.nz() + (int) Math.round(travelMm() / one.spacingMm(2)));
    }

    /** The point of the patient that is half way between the first bed's centre and the last one's. */
    public Vec3 isocentre() {
        return first().isocentre().plus(new Vec3(0, 0, travelMm() / 2));
    }

    /** Of the beds' outlines, the one that reaches furthest from the axis. */
    public BodyOutline widest() {
        return beds.stream()
                .map(Scan::outline)
                .max(Comparator.comparingDouble(BodyOutline::radiusMm))
                .orElseThrow();
    }

    /** From the first bed's centre to the last one's. */
    public double travelMm() {
        return beds.get(beds.size() - 1).isocentre().z() - first().isocentre().z();
    }

    /** Realisations that keep the same fraction of every bed's counts. See {@link Thinning}. */
    public List<BedScans> thinned(double fraction, int realizations, Seed seed, Workers workers) {
        List<Thinning> ofBeds = IntStream.range(0, beds.size())
                .mapToObj(bed ->
                        Thinning.of(beds.get(bed), fraction, realizations, seed(seed, bed, beds.size()), workers))
                .toList();
        return IntStream.range(0, realizations)
                .mapToObj(n -> new BedScans(
                        ofBeds.stream().map(bed -> bed.realizations().get(n)).toList()))
                .toList();
    }

    /** Each of several beds has a random stream of its own. */
    static Seed seed(Seed whole, int bed, int count) {
        return count == 1 ? whole : whole.derive("bed", bed + 1);
    }
}
