package org.merit.pet.projector;

/** Some of the bins of one line, each with a value: the list-mode form of {@link LineBins}. A bin may be named twice. */
public final class EventBins {
    int[] tofBins = new int[0];
    int[] planes = new int[0];
    private float[] values = new float[0];
    private int size;

    /** Starts a line of so many events, each of which must then be {@linkplain #set set}. */
    public void resize(int count) {
        if (count > planes.length) {
            tofBins = new int[2 * count];
            planes = new int[2 * count];
            values = new float[2 * count];
        }
        size = count;
    }

    /** The TOF bin is 0 without TOF. */
    public void set(int event, int tofBin, int plane) {
        tofBins[event] = tofBin;
        planes[event] = plane;
    }

    public int size() {
        return size;
    }

    /** The shared array of the events' values, which {@link #resize} may replace. */
    public float[] values() {
        return values;
    }

    /** The place of an event's bin among all the bins of its line. */
    public int index(int event, LineBins bins) {
        return bins.index(tofBins[event], planes[event]);
    }
}
