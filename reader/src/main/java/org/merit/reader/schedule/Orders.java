package org.merit.reader.schedule;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.merit.core.Seed;

/**
 * One reader's order of cases, session after session. It never looks at truth or method, so it cannot tell of them.
 *
 * <p>A patient with k cases has one in each k-th of a session. Patients are dealt once into three bands, early, middle
 * and late, and each case falls at a uniformly random time in its patient's band of its k-th. So every case is as
 * likely at one place as at another, yet a patient's turns are about 2 / (3k) of a session apart or more, also across
 * the border of two sessions.
 */
final class Orders {
    private static final int BANDS = 3;
    private static final int MOST_DRAWS = 40;

    /** A gap, as a share of even spacing, that needs no further draw. */
    private static final double GOOD_GAP = 0.5;

    private record Timed(Case read, double time) {}

    private final Collection<List<Case>> patients;
    private final UniformRandomProvider random;

    private Orders(List<Case> cases, Seed seed) {
        patients = Case.byPatient(cases);
        random = seed.random();
    }

    /** Where patients differ in their number of cases, chance may leave a gap short, so the best draw is kept. */
    static List<List<Case>> of(List<Case> cases, int sessions, Seed seed) {
        Orders orders = new Orders(cases, seed);
        List<List<Case>> best = List.of();
        double bestGap = -1;
        for (int draw = 0; draw < MOST_DRAWS && bestGap < GOOD_GAP; draw++) {
            List<List<Case>> drawn = orders.draw(sessions);
            double gap = orders.leastGap(drawn);
            if (gap > bestGap) {
                best = drawn;
                bestGap = gap;
            }
        }
        return best;
    }

    private List<List<Case>> draw(int sessions) {
        List<List<Case>> queue = Deal.shuffled(patients, random);
        return IntStream.range(0, sessions).mapToObj(session -> session(queue)).toList();
    }

    private List<Case> session(List<List<Case>> queue) {
        List<Timed> timed = new ArrayList<>();
        int bands = Math.min(BANDS, queue.size());
        for (int place = 0; place < queue.size(); place++) {
            int band = place * bands / queue.size();
            // A band is as wide as its share of the patients.
            int from = (band * queue.size() + bands - 1) / bands;
            int to = ((band + 1) * queue.size() + bands - 1) / bands;
            List<Case> cases = Deal.shuffled(queue.get(place), random);
            for (int round = 0; round < cases.size(); round++) {
                double phase = random.nextDouble(from, to) / queue.size();
                timed.add(new Timed(cases.get(round), (round + phase) / cases.size()));
            }
        }
        return timed.stream()
                .sorted(Comparator.comparingDouble(Timed::time))
                .map(Timed::read)
                .toList();
    }

    /** The least distance between two turns of one patient, as a share of what even spacing would give. */
    private double leastGap(List<List<Case>> sessions) {
        Map<String, Integer> counts = new HashMap<>();
        patients.forEach(cases -> counts.put(cases.get(0).patient(), cases.size()));
        Map<String, Integer> lastSeen = new HashMap<>();
        double least = 1;
        int position = 0;
        for (List<Case> session : sessions) {
            for (Case read : session) {
                Integer before = lastSeen.put(read.patient(), position);
                if (before != null) {
                    double even = session.size() / (double) counts.getOrDefault(read.patient(), 1);
                    // Neighbours are worse than any other gap, however small the study.
                    least = Math.min(least, position - before == 1 ? 0 : (position - before) / even);
                }
                position++;
            }
        }
        return least;
    }
}
