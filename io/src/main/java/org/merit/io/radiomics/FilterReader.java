package org.merit.io.radiomics;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.merit.io.yaml.YamlBlock;
import org.merit.io.yaml.YamlValue;
import org.merit.measure.radiomics.filter.BandPass;
import org.merit.measure.radiomics.filter.Gabor;
import org.merit.measure.radiomics.filter.ImageFilter;
import org.merit.measure.radiomics.filter.LaplacianOfGaussian;
import org.merit.measure.radiomics.filter.Laws;
import org.merit.measure.radiomics.filter.MeanFilter;
import org.merit.measure.radiomics.filter.Padding;
import org.merit.measure.radiomics.filter.Pooling;
import org.merit.measure.radiomics.filter.Riesz;
import org.merit.measure.radiomics.filter.SeparableWavelet;
import org.merit.measure.radiomics.filter.Simoncelli;
import org.merit.measure.radiomics.filter.Wavelet;

/** Reads one filter, such as <code>{log: {sigma_mm: 3}}</code>, and notes each value that it takes. */
final class FilterReader {
    private static final List<String> KINDS = List.of("mean", "log", "laws", "gabor", "wavelet", "simoncelli");

    /** The filters hold their values to their own, narrower limits. */
    private static final int LARGE = 100_000;

    private static final Map<String, String> KEYS = Map.of(
            "mean", "width_voxels dimensions",
            "log", "sigma_mm cutoff_sigmas riesz dimensions",
            "laws", "kernels pooling energy_voxels",
            "gabor", "sigma_mm wavelength_mm gamma theta_degrees angles pooling three_planes",
            "wavelet", "name bands level pooling",
            "simoncelli", "level riesz dimensions");

    private final String kind;
    private final YamlBlock block;
    private final Map<String, Object> taken = new LinkedHashMap<>();

    FilterReader(YamlValue value) {
        YamlBlock kinds = value.block(KINDS.toArray(String[]::new));
        if (value.entries().size() != 1) {
            throw value.error("must hold one of " + String.join(", ", KINDS) + ", as in {log: {sigma_mm: 3}}.");
        }
        kind = value.entries().keySet().iterator().next();
        block = kinds.get(kind)
                .block(Stream.concat(
                                Arrays.stream(
                                        Objects.requireNonNull(KEYS.get(kind)).split(" ")),
                                Stream.of("padding"))
                        .toArray(String[]::new));
    }

    ImageFilter filter() {
        return block.locate(() -> switch (kind) {
            case "mean" -> new MeanFilter(dimensions(), whole("width_voxels"), padding());
            case "log" -> log();
            case "laws" ->
                new Laws(
                        text("kernels"),
                        choice("pooling", Pooling.NONE),
                        block.has("energy_voxels") ? OptionalInt.of(whole("energy_voxels")) : OptionalInt.empty(),
                        padding());
            case "gabor" -> gabor();
            case "wavelet" ->
                new SeparableWavelet(
                        choice("name", Wavelet.class),
                        text("bands"),
                        whole("level", 1),
                        choice("pooling", Pooling.NONE),
                        padding());
            default -> steered(new Simoncelli(dimensions(), whole("level", 1), padding()));
        });
    }

    /** The block with its defaults filled in, once the {@link #filter} is read. */
    Map<String, Object> keys() {
        return Map.of(kind, taken);
    }

    private ImageFilter log() {
        block.notBoth("riesz", "cutoff_sigmas");
        double usual = LaplacianOfGaussian.CUTOFF_SIGMAS;
        return steered(new LaplacianOfGaussian(
                dimensions(),
                number("sigma_mm"),
                block.has("riesz") ? usual : number("cutoff_sigmas", usual),
                padding()));
    }

    private ImageFilter gabor() {
        int angles = whole("angles", 1);
        return new Gabor(
                number("sigma_mm"),
                number("wavelength_mm"),
                number("gamma", 1),
                number("theta_degrees", 0),
                angles,
                choice("pooling", angles > 1 ? Pooling.MEAN : Pooling.NONE),
                take("three_planes", block.get("three_planes").flag(false)),
                padding());
    }

    private ImageFilter steered(BandPass base) {
        List<Integer> order = block.get("riesz").items().stream()
                .map(item -> item.integer(0, LARGE))
                .toList();
        return order.isEmpty() ? base : new Riesz(base, take("riesz", order));
    }

    private int dimensions() {
        return take("dimensions", block.get("dimensions").integer(2, 3, 3));
    }

    private Padding padding() {
        return choice("padding", Padding.MIRROR);
    }

    private <E extends Enum<E>> E choice(String key, E fallback) {
        take(key, fallback.name().toLowerCase(Locale.ROOT));
        return block.has(key) ? choice(key, fallback.getDeclaringClass()) : fallback;
    }

    private <E extends Enum<E>> E choice(String key, Class<E> type) {
        List<String> names = Arrays.stream(type.getEnumConstants())
                .map(one -> one.name().toLowerCase(Locale.ROOT))
                .toList();
        return type.getEnumConstants()[names.indexOf(take(key, block.get(key).choice(names)))];
    }

    private String text(String key) {
        return take(key, block.get(key).text());
    }

    private int whole(String key) {
        return take(key, block.get(key).integer(0, LARGE));
    }

    private int whole(String key, int fallback) {
        return block.has(key) ? whole(key) : take(key, fallback);
    }

    private double number(String key) {
        return take(key, block.get(key).number(-LARGE, LARGE));
    }

    private double number(String key, double fallback) {
        return block.has(key) ? number(key) : take(key, fallback);
    }

    private <T> T take(String key, T value) {
        taken.put(key, value);
        return value;
    }
}
