package org.merit.io.pet;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import org.merit.core.image.Vec3;
import org.merit.io.yaml.YamlValue;

/** The numbers in a stored record. The values that are made from them check their own ranges. */
record Fields(YamlValue value) {
    YamlValue get(String key) {
        YamlValue entry = value.entries().get(key);
        if (entry == null) {
            throw value.error(key + " is missing. Simulate the scan again.");
        }
        return entry;
    }

    Fields in(String key) {
        return new Fields(get(key));
    }

    double number(String key) {
        return number(get(key));
    }

    int integer(String key) {
        return get(key).integer(Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    List<Double> numbers(String key) {
        return get(key).items().stream().map(Fields::number).toList();
    }

    Vec3 vector(String key) {
        Fields vector = in(key);
        return new Vec3(vector.number("x"), vector.number("y"), vector.number("z"));
    }

    static void put(ObjectNode parent, String key, Vec3 vector) {
        parent.putObject(key).put("x", vector.x()).put("y", vector.y()).put("z", vector.z());
    }

    static void put(ObjectNode parent, String key, List<Double> numbers) {
        numbers.forEach(parent.putArray(key)::add);
    }

    private static double number(YamlValue number) {
        return number.number(-Double.MAX_VALUE, Double.MAX_VALUE);
    }
}
