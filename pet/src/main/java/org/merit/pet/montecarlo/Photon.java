package org.merit.pet.montecarlo;

/** A photon in flight. It is reused, so that tracking allocates nothing. */
final class Photon {
    static final double REST_KEV = 511;

    /** Its place in its batch. */
    final int number;

    double x;
    double y;
    double z;
    double ux;
    double uy;
    double uz;
    double keV;
    double pathMm;
    boolean scattered;

    /** The uniform number that decides whether the energy that it leaves in the crystals is counted. */
    double luck;

    /** How much more it can bend, as {@link KleinNishina} measures that, and still be counted with this luck. */
    double slack;

    /** The uniform number that decides its next bend. */
    double lot;

    /** How far it has to go to the cylinder of the crystals' face, and 1 if it meets that between their ends, or else 0. */
    double faceMm;

    int aimed;

    /** 1 if it may outlast its next interaction, or else 0. */
    int lasting;

    /** How far its steps have taken it from its place, and the coefficient there per cm at 511 keV. */
    double flownMm;

    double foundPerCm;

    Photon(int number) {
        this.number = number;
    }

    /** Starts at another's place, going the opposite way. */
    void oppose(Photon other) {
        start(other.x, other.y, other.z);
        ux = -other.ux;
        uy = -other.uy;
        uz = -other.uz;
    }

    void start(double atX, double atY, double atZ) {
        x = atX;
        y = atY;
        z = atZ;
        keV = REST_KEV;
        pathMm = 0;
        scattered = false;
    }

    void aimAnywhere(Dice dice) {
        long bits = dice.nextLong();
        aim(2 * Dice.upper(bits) - 1, (int) bits);
    }

    /** Points with a component along the axis, and an angle about it as {@link Angles#cos} takes it. */
    void aim(double alongAxis, int angle) {
        uz = alongAxis;
        double across = Math.sqrt(1 - uz * uz);
        ux = across * Angles.cos(angle);
        uy = across * Angles.sin(angle);
    }

    void fly(double mm) {
        x += mm * ux;
        y += mm * uy;
        z += mm * uz;
        pathMm += mm;
    }

    /** Turns towards a random side, by the angle whose cosine is 1 less this. */
    void turn(double bend, Dice dice) {
        double cosine = 1 - bend;
        double sine = Math.sqrt(Math.abs(bend * (2 - bend)));
        int angle = (int) dice.nextLong();
        double a = sine * Angles.cos(angle);
        double b = sine * Angles.sin(angle);
        // Two unit vectors across the direction, in a form that has no pole.
        double sign = Math.copySign(1, uz);
        double k = -1 / (sign + uz);
        double mixed = ux * uy * k;
        double newX = cosine * ux + a * (1 + sign * ux * ux * k) + b * mixed;
        double newY = cosine * uy + a * sign * mixed + b * (sign + uy * uy * k);
        uz = cosine * uz - a * sign * ux - b * uy;
        ux = newX;
        uy = newY;
    }
}
