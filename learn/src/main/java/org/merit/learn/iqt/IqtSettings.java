package org.merit.learn.iqt;

import java.util.Objects;
import org.merit.core.InputException;
import org.merit.core.Require;

/**
 * What is fitted.
 *
 * @param patch the side of the cubic patch in voxels: 3, 5 or 7
 * @param preserveSuv whether lesions are given more weight than their share of the body; false is the plain method
 * @param trees the size of a forest; the other regressors have one tree whatever is given
 */
public record IqtSettings(Regressor regressor, int patch, boolean preserveSuv, int trees) {
    public static final int FOREST_TREES = 8;
    public static final int MAX_TREES = 64;
    public static final IqtSettings DEFAULT = new IqtSettings(Regressor.FOREST, 5, true);

    public IqtSettings {
        Objects.requireNonNull(regressor);
        checkPatch(patch);
        Require.between("trees", trees, 1, MAX_TREES);
        trees = regressor == Regressor.FOREST ? trees : 1;
    }

    public IqtSettings(Regressor regressor, int patch, boolean preserveSuv) {
        this(regressor, patch, preserveSuv, FOREST_TREES);
    }

    static void checkPatch(int patch) {
        if (patch != 3 && patch != 5 && patch != 7) {
            throw new InputException("patch must be 3, 5 or 7 voxels, but is " + patch + ".");
        }
    }
}
