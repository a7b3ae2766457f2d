package org.merit.reader.schedule;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.ListSampler;
import org.merit.core.Seed;

/** Deals things onto piles, as cards are dealt. */
final class Deal {
    private Deal() {}

    /**
     * Each thing's pile, from 0. The piles' sizes differ by at most one, within each stratum and overall, and every
     * thing is as likely to land on one pile as on another.
     */
    static <T> Map<T, Integer> onto(int piles, Collection<T> things, Comparator<T> strata, Seed seed) {
        UniformRandomProvider random = seed.random();
        List<T> deck = shuffled(things, random);
        deck.sort(strata);
        int first = random.nextInt(piles);
        Map<T, Integer> dealt = new HashMap<>();
        for (int n = 0; n < deck.size(); n++) {
            dealt.put(deck.get(n), (first + n) % piles);
        }
        return dealt;
    }

    static <T> List<T> shuffled(Collection<T> things, UniformRandomProvider random) {
        List<T> deck = new ArrayList<>(things);
        ListSampler.shuffle(random, deck);
        return deck;
    }
}
