package org.merit.stats.study;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A study's cases. Cases, their lesions and their patients are each numbered from 0, in the order given. */
public final class Cases {
    private final List<Case> all;
    private final int[] firstLesions;
    private final double[] weights;
    private final int[] patients;
    private final int patientCount;
    private final int diseasedCount;

    public Cases(List<Case> cases) {
        all = List.copyOf(cases);
        firstLesions = new int[all.size() + 1];
        patients = new int[all.size()];
        Map<String, Integer> numbers = new HashMap<>();
        int diseased = 0;
        for (int k = 0; k < all.size(); k++) {
            Case one = all.get(k);
            firstLesions[k + 1] = firstLesions[k] + one.lesions().size();
            patients[k] = numbers.computeIfAbsent(one.patient(), key -> numbers.size());
            diseased += one.diseased() ? 1 : 0;
        }
        weights = new double[firstLesions[all.size()]];
        int l = 0;
        for (Case one : all) {
            for (Case.Lesion lesion : one.lesions()) {
                weights[l++] = lesion.weight();
            }
        }
        patientCount = numbers.size();
        diseasedCount = diseased;
    }

    public List<Case> all() {
        return all;
    }

    public int size() {
        return all.size();
    }

    public boolean diseased(int k) {
        return firstLesions[k + 1] > firstLesions[k];
    }

    public int diseasedCount() {
        return diseasedCount;
    }

    public int normalCount() {
        return size() - diseasedCount;
    }

    /** Case k has the lesions from {@code firstLesion(k)} up to, but without, {@code firstLesion(k + 1)}. */
    public int firstLesion(int k) {
        return firstLesions[k];
    }

    public int lesionCount() {
        return weights.length;
    }

    public double weight(int lesion) {
        return weights[lesion];
    }

    /** The number of case k's patient. */
    public int patient(int k) {
        return patients[k];
    }

    public int patientCount() {
        return patientCount;
    }

    /** Whether some patient gives more than one case. */
    public boolean clustered() {
        return patientCount < size();
    }
}
