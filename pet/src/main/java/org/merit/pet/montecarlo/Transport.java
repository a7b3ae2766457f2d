package org.merit.pet.montecarlo;

import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Takes a batch of photons through a body to the crystals' face, all of them through each stage in turn. */
final class Transport {
    /** Few enough to stay in the cache. */
    static final int BATCH = 512;

    private final Photon[] photons =
            IntStream.range(0, BATCH).mapToObj(Photon::new).toArray(Photon[]::new);
    private final Queue starting = new Queue(photons);
    private final Queue flying = new Queue(photons);
    private final Queue colliding = new Queue(photons);
    private final Queue arriving = new Queue(photons);
    private final Body body;
    private final Crystals crystals;
    private final Dice dice;

    Transport(Body body, Crystals crystals, Dice dice) {
        this.body = body;
        this.crystals = crystals;
        this.dice = dice;
    }

    Photon photon(int number) {
        return photons[number];
    }

    /** Follows the first so many photons, and hands on those that reach the crystals and may still be counted. */
    void follow(int count, Consumer<Photon> atFace) {
        for (int n = 0; n < count; n++) {
            crystals.foretell(photons[n], dice);
            starting.addIf(1 - Queue.below(photons[n].slack, 0), photons[n]);
        }
        while (!starting.isEmpty()) {
            start();
            while (!flying.isEmpty()) {
                step();
            }
            scatter();
        }
        for (int n = 0, size = arriving.drain(); n < size; n++) {
            Photon photon = arriving.get(n);
            photon.fly(photon.faceMm);
            atFace.accept(photon);
        }
    }

    /** A photon that points past the crystals, and would not outlast its next scatter, is lost either way. */
    private void start() {
        for (int n = 0, size = starting.drain(); n < size; n++) {
            Photon photon = starting.get(n);
            photon.aimed = crystals.aim(photon);
            photon.lasting = KleinNishina.mayBeWithin(photon.keV, photon.slack, photon.lot);
            photon.flownMm = body.entryMm(photon);
            flying.addIf(photon.aimed | photon.lasting, photon);
        }
    }

    private void step() {
        for (int n = 0, size = flying.drain(); n < size; n++) {
            Photon photon = flying.get(n);
            int outcome = body.step(photon, dice);
            int inside = outcome & Body.INSIDE;
            int collided = outcome / Body.COLLIDED;
            flying.addIf(inside - collided, photon);
            colliding.addIf(collided & photon.lasting, photon);
            arriving.addIf(photon.aimed & ~inside, photon);
        }
    }

    private void scatter() {
        for (int n = 0, size = colliding.drain(); n < size; n++) {
            Photon photon = colliding.get(n);
            starting.addIf(Body.scatter(photon, dice), photon);
        }
    }
}
