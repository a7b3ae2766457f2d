package org.merit.pet.montecarlo;

/**
 * The photons of a batch that wait for one stage of tracking. A processor cannot predict a random choice, and loses more
 * time to a wrong guess than a stage takes. So a choice is a number, 0 or 1, by which a queue grows.
 */
final class Queue {
    private final Photon[] batch;
    private final int[] waiting;
    private int size;

    Queue(Photon[] batch) {
        this.batch = batch;
        waiting = new int[batch.length + 1];
    }

    /** 1 if the first is less than the second, otherwise 0. */
    static int below(double a, double b) {
        return (int) (Double.doubleToRawLongBits(a - b) >>> 63);
    }

    void addIf(int choice, Photon photon) {
        waiting[size] = photon.number;
        size += choice;
    }

    Photon get(int n) {
        return batch[waiting[n]];
    }

    /** Empties it, and gives the size that it had. Its photons can be read in order, and each may be added again. */
    int drain() {
        int had = size;
        size = 0;
        return had;
    }

    boolean isEmpty() {
        return size == 0;
    }
}
