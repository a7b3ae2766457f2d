package org.merit.trial.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.merit.core.InputException;
import org.merit.trial.method.Recipe;

class SweepFileTest {
    @TempDir
    Path folder;

    @Test
    void listsGiveTheirProductAndAMethodFromThemFollows() throws IOException {
        Study study = read("""
                methods:
                  soft: {from: osem, gaussian: {fwhm_mm: [4.0, 6.50]}}
                  osem: {reconstruct: {iterations: [1, 8], psf: [no, yes]}}
                  one: {from: OSEM PSF=on iterations = 8.0, gaussian: {fwhm_mm: 3}}
                  some: {from: osem psf=false, gaussian: {fwhm_mm: 3}}
                compare: {reference: {method: soft fwhm_mm=6.5 iterations=8 psf=false}}
                """);
        assertThat(study.methods()).hasSize(8 + 4 + 1 + 2);
        assertThat(study.sweeps()).map(Sweep::method).containsExactly("soft", "osem", "some");
        assertThat(study.methods())
                .map(Recipe::name)
                .startsWith("soft iterations=1 psf=false fwhm_mm=4", "soft iterations=1 psf=false fwhm_mm=6.5")
                .endsWith("one", "some iterations=1", "some iterations=8");
        assertThat(study.methods().get(5).settings())
                .containsExactly(
                        entry("from", "osem iterations=8 psf=false"), entry("gaussian", Map.of("fwhm_mm", 6.5)));
        assertThat(study.methods().get(12).settings()).containsEntry("from", "osem iterations=8 psf=true");
        assertThat(study.methods().get(14).settings()).containsEntry("from", "osem iterations=8 psf=false");
        assertThat(study.compare().reference().method()).isEqualTo("soft iterations=8 psf=false fwhm_mm=6.5");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {iterations: @}          | iterations          | 3
            {subsets: @}             | subsets             | 7
            {tof: @}                 | tof                 | false
            {psf_fwhm_mm: @}         | psf_fwhm_mm         | 4.5
            {prior: {beta: @}}       | beta                | 0.25
            {post_filter_fwhm_mm: @} | post_filter_fwhm_mm | 5
            {fov_radius_mm: @}       | fov_radius_mm       | 250
            """)
    void aPointIsTheMethodThatItsValueAloneGives(String settings, String key, String value) throws IOException {
        Study study = read("methods:\n  a: {reconstruct: " + settings.replace("@", "[" + value + "]")
                + "}\n  b: {reconstruct: " + settings.replace("@", value) + "}\ncompare: {reference: {method: a}}");
        assertThat(study.compare().reference().method()).isEqualTo("a " + key + "=" + value);
        assertThat(study.methods().get(0).method())
                .isEqualTo(study.methods().get(1).method());
    }

    @Test
    void placeholdersTakeTheirValuesAsWrittenAndOnlyOnce() throws IOException {
        Study study = read("""
                methods:
                  mine:
                    reconstruct: {}
                    command: [cp, "--s={s}", "{mode}{s}", "{other}", "{input}", "{output}"]
                    sweep: {s: [0.10, 2], mode: ["$1 \\\\ {s}", 'no']}
                compare: {reference: {method: mine s=.1 mode=no}}
                """);
        assertThat(study.methods().get(0).settings().get("command"))
                .isEqualTo(List.of("cp", "--s=0.10", "$1 \\ {s}0.10", "{other}", "{input}", "{output}"));
        assertThat(study.compare().reference().method()).isEqualTo("mine s=0.10 mode=no");
    }

    @Test
    void aSettingSweptTwiceInAChainHasTwoNames() throws IOException {
        Study study = read("""
                methods:
                  a: {reconstruct: {}, gaussian: {fwhm_mm: [2, 1]}}
                  b: {from: a, gaussian: {fwhm_mm: [3, 4]}}
                """);
        Sweep sweep = study.sweeps().get(1);
        assertThat(sweep.curves(sweep.settings().get(0)).get("b.fwhm_mm=4"))
                .map(Sweep.Point::name)
                .containsExactly("b fwhm_mm=1 b.fwhm_mm=4", "b fwhm_mm=2 b.fwhm_mm=4");
    }

    @Test
    void aPlainNameMayLookLikeAPointsAndAPointsMayBeLong() throws IOException {
        String name = "m".repeat(60);
        Study study = read("methods: {a: {reconstruct: {}}, a n=2: {reconstruct: {subsets: 2}}, " + name
                + ": {from: a n=2, gaussian: {fwhm_mm: [1]}}}");
        assertThat(study.methods().get(2).name()).isEqualTo(name + " fwhm_mm=1");
        assertThat(study.methods().get(2).source()).isEqualTo(study.methods().get(1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            b: {reconstruct: {iterations: []}}                     | methods.b.reconstruct.iterations: is an empty list
            b: {reconstruct: {iterations: [2, 2.0]}}               | '2.0' is in the list twice
            b: {reconstruct: {iterations: [2, 0]}}                 | methods.b.reconstruct.iterations: the value must be
            b: {reconstruct: {iteration: [2, 3]}}                  | Did you mean 'iterations'?
            b: {reconstruct: {prior: [{beta: 1}, {beta: 2}]}}      | a swept list holds single values
            b: {from: [a, a], gaussian: {fwhm_mm: 1}}              | names one method
            b: {from: a iterations=7, gaussian: {fwhm_mm: 1}}      | Give one of: 1, 2, 4.
            b: {from: a subsets=7, gaussian: {fwhm_mm: 1}}         | Its swept settings are: iterations.
            b: {from: zzz iterations=1, gaussian: {fwhm_mm: 1}}    | 'zzz' is not known
            b: {from: b fwhm_mm=1, gaussian: {fwhm_mm: [1, 2]}}    | goes in a circle
            a iterations=2: {reconstruct: {}}                      | the name of a method and of a sweep's point
            b: {reconstruct: {}, sweep: {iterations: [1, 2]}}      | methods.b.sweep.iterations: is not used
            b: {from: a, command: [cp, '{input}', '{output}'], sweep: {input: [1]}} | cannot be a placeholder
            b: {from: a, command: [cp, [1, 2], '{input}', '{output}']} | is a list inside the command
            b: {from: a, gaussian: {fwhm_mm: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]}} | 3 of iterations times 11 of fwhm_mm
            b: {from: a, gaussian: {fwhm_mm: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]}} | gives 33 methods
            """)
    void aFaultIsRefusedByItsCause(String method, String message) {
        assertThatThrownBy(() -> read("methods:\n  a: {reconstruct: {iterations: [1, 2, 4]}}\n  " + method))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("study.yaml, line ")
                .hasMessageContaining(message);
    }

    @Test
    void theReferenceMustBeOnePoint() {
        assertThatThrownBy(() ->
                        read("methods: {a: {reconstruct: {iterations: [1, 2]}}}\ncompare: {reference: {method: a}}"))
                .hasMessageContaining("compare.reference.method: 'a' stands for 2 points")
                .hasMessageContaining("such as 'a iterations=1'");
    }

    private Study read(String text) throws IOException {
        return StudyFile.read(
                Files.writeString(
                        folder.resolve("study.yaml"), text + "\npopulation: {phantom: cylinder, voxel_mm: 5}"),
                null,
                null);
    }
}
