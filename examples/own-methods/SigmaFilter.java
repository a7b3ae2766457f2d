import java.util.Map;
import org.merit.core.image.Grid;
import org.merit.core.image.Volume;
import org.merit.trial.method.ImageMethod;

/** Averages each voxel with those of its 26 neighbours that are close to it in value, which keeps edges. */
public class SigmaFilter implements ImageMethod {
    private final double toleranceSuv;

    public SigmaFilter(Map<String, String> settings) {
        toleranceSuv = Double.parseDouble(settings.getOrDefault("tolerance_suv", "1"));
    }

    @Override
    public Volume apply(Volume suv) {
        Grid grid = suv.grid();
        Volume filtered = Volume.zeros(grid, suv.unit());
        for (int z = 0; z < grid.nz(); z++) {
            for (int y = 0; y < grid.ny(); y++) {
                for (int x = 0; x < grid.nx(); x++) {
                    filtered.values()[grid.index(x, y, z)] = mean(suv, x, y, z);
                }
            }
        }
        return filtered;
    }

    private float mean(Volume suv, int x, int y, int z) {
        Grid grid = suv.grid();
        double sum = 0;
        int count = 0;
        for (int k = Math.max(0, z - 1); k < Math.min(grid.nz(), z + 2); k++) {
            for (int j = Math.max(0, y - 1); j < Math.min(grid.ny(), y + 2); j++) {
                for (int i = Math.max(0, x - 1); i < Math.min(grid.nx(), x + 2); i++) {
                    if (Math.abs(suv.get(i, j, k) - suv.get(x, y, z)) <= toleranceSuv) {
                        sum += suv.get(i, j, k);
                        count++;
                    }
                }
            }
        }
        return (float) (sum / count);
    }
}
