package org.merit.stats.harmonize;

import java.util.Arrays;
import java.util.List;

/** A property of the samples whose effect on the features is to be kept. */
public sealed interface Covariate {
    String name();

    int size();

    /** The same for some of the samples, in the given order. */
    Covariate rows(int[] rows);

    /** One with a linear effect, such as age. */
    record Numeric(String name, List<Double> values) implements Covariate {
        public Numeric {
            values = List.copyOf(values);
            if (!values.stream().allMatch(Double::isFinite)) {
                throw new IllegalArgumentException("The covariate " + name + " has an undefined value");
            }
        }

        @Override
        public int size() {
            return values.size();
        }

        @Override
        public Covariate rows(int[] rows) {
            return new Numeric(name, Arrays.stream(rows).mapToObj(values::get).toList());
        }
    }

    /** One with an effect for each category, such as tumour type. */
    record Categorical(String name, List<String> values) implements Covariate {
        public Categorical {
            values = List.copyOf(values);
        }

        @Override
        public int size() {
            return values.size();
        }

        @Override
        public Covariate rows(int[] rows) {
            return new Categorical(
                    name, Arrays.stream(rows).mapToObj(values::get).toList());
        }
    }
}
