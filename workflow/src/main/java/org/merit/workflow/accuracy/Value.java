package org.merit.workflow.accuracy;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.merit.stats.Estimate;
import org.merit.stats.accuracy.Reproducibility;

/**
 * One figure of a method, or of a method against another. What does not apply is NaN.
 *
 * @param second the method that is subtracted or serves as x; empty for a figure of one method
 */
record Value(Term term, String first, String second, Estimate estimate, double p, double df) {
    /** Such as "osem", or "psf against osem". */
    String subject() {
        return second.isEmpty() ? first : first + " against " + second;
    }

    /** The value of a term for a method, if there is one and it is defined. */
    static Optional<Value> find(List<Value> values, Term term, String first) {
        return defined(values, term).filter(one -> one.first.equals(first)).findFirst();
    }

    static Stream<Value> defined(List<Value> values, Term term) {
        return values.stream().filter(one -> one.term.equals(term) && one.estimate.isDefined());
    }

    /** Collects the values of one method or pair. */
    record Sink(String first, String second, List<Value> values) {
        Sink(String first, String second) {
            this(first, second, new ArrayList<>());
        }

        void add(Term term, Estimate estimate) {
            tested(term, estimate, Double.NaN);
        }

        void add(Term term, double value, int patients) {
            add(term, Estimate.alone(value, patients, ""));
        }

        void add(Term term, Reproducibility found) {
            values.add(new Value(term, first, second, found.rdc(), Double.NaN, found.df()));
        }

        void tested(Term term, Estimate estimate, double p) {
            values.add(new Value(term, first, second, estimate, p, Double.NaN));
        }
    }
}
