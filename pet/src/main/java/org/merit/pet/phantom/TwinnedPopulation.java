package org.merit.pet.phantom;

import org.merit.core.Seed;

/** A population whose patients are bodies with random lesions put in, so that each has a lesion-absent twin. */
public interface TwinnedPopulation extends Population {
    /** The seed's patient without lesions, in activity, attenuation and labels alike. The caller owns its volumes. */
    Patient twin(Seed seed);

    RandomLesions randomLesions();

    @Override
    default Patient patient(Seed seed) {
        return randomLesions().insert(twin(seed), seed.derive("lesions"));
    }

    /** The seed's body with as many lesions as a patient can have, which gets the most from a training scan. */
    default Patient withMostLesions(Seed seed) {
        RandomLesions lesions = randomLesions();
        return lesions.insert(twin(seed), lesions.most(), seed.derive("lesions"));
    }
}
