package org.merit.pet.kinetics;

import java.util.List;
import org.merit.core.Require;

/**
 * Feng's input after a bolus: (a1 t - a2 - a3) exp(-lambda1 t) + a2 exp(-lambda2 t) + a3 exp(-lambda3 t), at t minutes
 * after the delay, and 0 before it. The rates are per minute, and positive.
 */
public record Feng(double a1, double a2, double a3, double lambda1, double lambda2, double lambda3, double delayMin)
        implements InputFunction {
    /** The usual figures for FDG. Taken as kBq/ml, they suit an adult given about 550 MBq. */
    public static final Feng FDG = new Feng(851.1225, 21.8798, 20.8113, 4.1339, 0.1191, 0.0104, 0);

    public Feng {
        Require.between("Feng's A1", a1, 0, 1e30);
        Require.between("Feng's A2", a2, 0, 1e30);
        Require.between("Feng's A3", a3, 0, 1e30);
        Require.positive("The sum of Feng's amplitudes", a1 + a2 + a3);
        Require.between("Feng's lambda1", lambda1, 0, 1000);
        Require.between("Feng's lambda2", lambda2, 0, 1000);
        Require.between("Feng's lambda3", lambda3, 0, 1000);
        Require.between("The input's delay in minutes", delayMin, -1000, 1000);
    }

    @Override
    public List<List<Piece>> chains() {
        return List.of(
                List.of(new Piece(delayMin, -a2 - a3, a1, lambda1)),
                List.of(new Piece(delayMin, a2, 0, lambda2)),
                List.of(new Piece(delayMin, a3, 0, lambda3)));
    }
}
