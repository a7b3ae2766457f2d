package org.merit.measure.radiomics.filter;

/** A filter that is the same in every direction and passes no constant, and so has {@link Riesz} transforms. */
public sealed interface BandPass extends ImageFilter permits LaplacianOfGaussian, Simoncelli {
    /** 2 for each slice alone, or 3. */
    int dimensions();

    Padding padding();
}
