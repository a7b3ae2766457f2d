package org.merit.pet.scanner;

import java.util.List;
import java.util.stream.Stream;
import org.merit.core.Require;

/**
 * A normalisation that was measured on a detector, by components, and the live time of one scan. A pair of crystals has
 * the product of their two places', their two rings', their segment's and their radial bin's factors.
 *
 * @param ofPlace for the detectors round the ring, repeating
 * @param pairMm2 as in {@link Efficiency}, without dead time
 * @param liveFraction the share of the scan's pairs that dead time spared
 */
public record Normalisation(
        List<Double> ofPlace,
        List<Double> ofRing,
        List<Double> ofSegment,
        List<Double> ofRadial,
        double pairMm2,
        double liveFraction) {
    public Normalisation {
        ofPlace = List.copyOf(ofPlace);
        ofRing = List.copyOf(ofRing);
        ofSegment = List.copyOf(ofSegment);
        ofRadial = List.copyOf(ofRadial);
        Stream.of(ofPlace, ofRing, ofSegment, ofRadial)
                .flatMap(List::stream)
                .forEach(factor -> Require.between("A normalisation factor", factor, 0, 1e6));
        Require.positive("The efficiency of a pair of crystals", pairMm2);
        Require.between("The live fraction", liveFraction, 1e-9, 1);
    }

    public Normalisation live(double fraction) {
        return new Normalisation(ofPlace, ofRing, ofSegment, ofRadial, pairMm2, fraction);
    }

    boolean fits(SinogramLayout layout) {
        return !ofPlace.isEmpty()
                && ofRing.size() == layout.rings()
                && ofSegment.size() == layout.segments().size()
                && ofRadial.size() == layout.radialBins();
    }

    /** Each bin's factor. */
    public PairSums sums(SinogramLayout layout) {
        return PairSums.of(
                        layout,
                        detector -> ofPlace.get(detector % ofPlace.size()),
                        ofRing::get,
                        segment -> ofSegment.get(layout.segments().indexOf(segment)))
                .timesRadial(ofRadial);
    }
}
