package org.merit.pet.montecarlo;

/** A photon in flight. It is reused, so that tracking allocates nothing. */
final class Photon {
    static final double REST_KEV = 511;

    double x;
    double y;
    double z;
    double ux;
    double uy;
    double uz;
    double keV;
    double pathMm;
    boolean scattered;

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
        aim(2 * dice.uniform() - 1, dice.uniform());
    }

    /** Points with a component along the axis, and a share of a full turn about it. */
    void aim(double alongAxis, double turns) {
        uz = alongAxis;
        double across = Math.sqrt(1 - uz * uz);
        double angle = 2 * Math.PI * turns;
        ux = across * StrictMath.cos(angle);
        uy = across * StrictMath.sin(angle);
    }

    void fly(double mm) {
        x += mm * ux;
        y += mm * uy;
        z += mm * uz;
        pathMm += mm;
    }

    /** Turns by an angle with this cosine, towards a random side. */
    void turn(double cosine, Dice dice) {
        double sine = Math.sqrt(Math.max(0, 1 - cosine * cosine));
        double angle = 2 * Math.PI * dice.uniform();
        double a = sine * StrictMath.cos(angle);
        double b = sine * StrictMath.sin(angle);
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
