package org.merit.io.image;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Workers;
import org.merit.core.image.SuvKind;
import org.merit.core.image.Unit;
import org.merit.core.image.Volume;
import org.merit.io.Archives;
import org.merit.measure.suv.Body;
import org.merit.measure.suv.Sex;

/** An image in any format but DICOM. Such a file holds no dose or times, and only Merit's own say their unit. */
record FileImage(String name, Path place, ImageFormat format) implements FoundImage {
    @Override
    public String title() {
        return Archives.name(place);
    }

    @Override
    public Map<String, Object> facts() {
        return Map.of("format", format.title(), "path", title());
    }

    @Override
    public List<Path> files() {
        return format.parts(place);
    }

    @Override
    public OpenImage open(ImageOptions options, Workers workers) {
        List<String> warnings = new ArrayList<>();
        StoredImage image = format.read(place, warnings::add);
        return new OpenImage(
                this,
                new OpenImage.Content(
                        image.frames().get(0).grid(),
                        image.frames().size(),
                        image.geometry(),
                        null,
                        List.of(),
                        kind -> {
                            List<Volume> frames = options.chosen(image.frames());
                            return kind == null
                                    ? new OpenImage.Values(frames, null, Map.of(), warnings)
                                    : toSuv(frames, kind, options, warnings);
                        }),
                options);
    }

    private OpenImage.Values toSuv(List<Volume> frames, SuvKind kind, ImageOptions options, List<String> warnings) {
        Unit recorded = frames.get(0).unit();
        Unit unit = recorded == Unit.UNKNOWN && options.units() != null ? options.units() : recorded;
        SuvKind stored = unit.suvKind();
        if (stored == null) {
            throw new InputException(
                            switch (unit) {
                                case UNKNOWN ->
                                    "The file does not say what its values are. If they are SUV by weight, add --units suv.";
                                case BQ_PER_ML ->
                                    "It holds Bq/ml, and its format has no scan time to decay the dose to. Convert the DICOM series with --suv.";
                                default -> "It holds " + unit.text() + ", which has no SUV.";
                            })
                    .in(title());
        }
        List<String> all = new ArrayList<>(warnings);
        if (options.units() != null && options.units() != unit) {
            all.add(title() + ": the file says that it holds " + unit.text() + ", so --units "
                    + options.units().text() + " is not used.");
        }
        if (options.doseMBq() != null
                || options.injectedAt() != null
                || (options.weightKg() != null && stored == kind)) {
            all.add(title()
                    + ": it already holds SUV, so the weight, dose or injection time given does not change it.");
        }
        if (stored == kind) {
            return new OpenImage.Values(frames, null, Map.of(), all);
        }
        Body body = new GivenBody(
                options,
                title() + ": to turn " + unit.text() + " into " + Unit.of(kind).text());
        double factor = body.size(kind) / body.size(stored);
        if (body.isPastJamesPeak(kind) || body.isPastJamesPeak(stored)) {
            all.add(title() + ": at this body mass index James's lean mass falls as weight rises; lbm-janma does not.");
        }
        Map<String, Object> record = new LinkedHashMap<>();
        record.put("suv_kind", kind.text());
        record.put("stored_units", unit.text());
        record.put("suv_factor", factor);
        record.put("suv_rule", "stored-suv");
        record.putAll(options.settings());
        record.keySet().removeAll(List.of("series", "frame", "units", "suv", "dose_mbq", "injected_at"));
        return new OpenImage.Values(
                frames.stream().map(frame -> times(frame, factor)).toList(), null, record, all);
    }

    private static Volume times(Volume frame, double factor) {
        float[] values = frame.values().clone();
        for (int i = 0; i < values.length; i++) {
            values[i] = (float) (values[i] * factor);
        }
        return new Volume(frame.grid(), frame.unit(), values);
    }

    /** The patient as the options describe them. */
    private record GivenBody(ImageOptions options, String purpose) implements Body {
        @Override
        public double weightKg() {
            return need(options.weightKg(), "--weight-kg");
        }

        @Override
        public double heightCm() {
            return need(options.heightCm(), "--height-cm");
        }

        @Override
        public Sex sex() {
            return Objects.requireNonNull(Sex.of(need(options.sex(), "--sex")));
        }

        private <T> T need(@Nullable T value, String option) {
            if (value == null) {
                throw new InputException(purpose + ", give " + option + ".");
            }
            return value;
        }
    }
}
