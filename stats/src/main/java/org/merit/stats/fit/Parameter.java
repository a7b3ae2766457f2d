package org.merit.stats.fit;

/** A fitted parameter, such as the binormal model's {@code a}. It is NaN in a degenerate fit. */
public record Parameter(String name, double value) {}
