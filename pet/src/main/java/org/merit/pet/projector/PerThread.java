package org.merit.pet.projector;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** Scratch space with one copy for each thread that asks, freed with its owner. */
public final class PerThread<T> {
    private final Map<Thread, T> copies = new ConcurrentHashMap<>();
    private final Supplier<T> maker;

    public PerThread(Supplier<T> maker) {
        this.maker = maker;
    }

    public T get() {
        return copies.computeIfAbsent(Thread.currentThread(), thread -> maker.get());
    }
}
