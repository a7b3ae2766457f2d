package org.merit.cli;

import org.merit.core.InputException;
import org.merit.core.Numbers;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Lets an option take {@code 5M}, {@code 250k} or {@code 5e6}. */
final class CountConverter implements ITypeConverter<Double> {
    @Override
    public Double convert(String text) {
        try {
            return Numbers.parseCount(text);
        } catch (InputException e) {
            throw new TypeConversionException(e.getMessage());
        }
    }
}
