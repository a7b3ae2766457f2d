package org.merit.reader.organiser;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class FormWordsTest {
    @Test
    void keysBecomeLabelsAndValuesTheirChoices() {
        assertThat(FormWords.keys(
                        "Set 'question:', 'plane: coronal' under view, 'paradigm: froc' or 'alternatives: 2'."))
                .isEqualTo("Set “Question”, “Main plane: Coronal”, “Paradigm: FROC” or “Alternatives: 2”.");
        assertThat(FormWords.keys("Run it with 'per_patient: 1' for $1."))
                .isEqualTo("Run it with 'per_patient: 1' for $1.");
    }

    @Test
    void optionsBecomeLabels() {
        assertThat(FormWords.options("add --reference METHOD and --margin D, with D chosen before seeing the data."))
                .isEqualTo("add a “Reference method” and a “Margin”, chosen before seeing the data.");
    }
}
