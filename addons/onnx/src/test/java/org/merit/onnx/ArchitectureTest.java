package org.merit.onnx;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;
import org.merit.core.SharedData;

/** The command line's test of the layers cannot see an add-on, since nothing depends on one. */
class ArchitectureTest {
    @Test
    void noModuleDependsOnTheAddOnOrItsRuntime() throws IOException {
        try (Stream<Path> modules = Files.list(SharedData.checkout())) {
            assertThat(modules.map(module -> module.resolve("pom.xml")).filter(Files::exists))
                    .isNotEmpty()
                    .allSatisfy(pom -> assertThat(pom).content().doesNotContain("onnx"));
        }
    }

    @Test
    void itIsNullMarked() {
        assertThat(OnnxReader.class.getPackage().isAnnotationPresent(NullMarked.class))
                .isTrue();
    }
}
