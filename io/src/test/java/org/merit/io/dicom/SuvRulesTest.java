package org.merit.io.dicom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.merit.core.InputException;
import org.merit.core.Workers;
import org.merit.core.image.SuvKind;
import org.merit.core.image.Unit;

/** Expected factors are weight / (dose x 2^(-uptake / half-life)), with the uptake time that each case is made with. */
class SuvRulesTest {
    private static final Tag INJECTED_ON = Tag.RADIOPHARMACEUTICAL_START_DATE_TIME;
    private static final Tag INJECTED_AT = Tag.RADIOPHARMACEUTICAL_START_TIME;

    private Pet pet;

    @BeforeEach
    void start(@TempDir Path folder) {
        pet = new Pet(folder);
    }

    @Test
    void recordsTheFactorTheRuleAndTheTimes() {
        SuvScaling suv = pet.suv();
        assertThat(suv.record())
                .containsEntry("suv_rule", "series-time")
                .containsEntry("reference_time", "2025-03-10T11:00:00")
                .containsEntry("injection_time", "2025-03-10T10:00:00")
                .containsEntry("injection_rule", "clock-time")
                .containsEntry("dose_mbq", 350.0);
        assertThat(suv.warnings()).isEmpty();
        assertEquals(25 * Pet.FACTOR, pet.stack().read(0, suv, Workers.ONE).get(2, 1, 2), 1e-9);
    }

    @Test
    void valuesCorrectedToTheInjectionAreNotDecayedAgain() {
        pet.header.put(Tag.DECAY_CORRECTION, "ADMIN");
        pet.tracer.remove(INJECTED_AT).remove(Tag.RADIONUCLIDE_HALF_LIFE);
        assertFactor(Pet.factor(0), pet.suv());
    }

    @Test
    void aScanDaysAfterTheInjectionNeedsTheDate() {
        pet.tracer.put(Tag.RADIONUCLIDE_HALF_LIFE, 282_276);
        assertRefused("has no date", "--injected-at");
        pet.tracer.put(INJECTED_ON, "20240307100000");
        assertRefused("(0018,1078)", "uptake time");
        pet.tracer.put(INJECTED_ON, "20250307100000");
        assertFactor(Pet.factor(0) * Math.pow(2, 73 * 3600 / 282_276.0), pet.suv());
    }

    @ParameterizedTest
    @CsvSource({
        // series time, scanner's UTC offset, injection date-time, injection clock time, uptake in s, warning
        "110000,      '',    20250310100000,         '',       3600, ''",
        "1100,        '',    202503101015,           '',       2700, ''",
        "11:00:00.5,  '',    '',                     10,       3600.5, ''",
        "110000,      +0100, 20250310090000.00+0000, '',       3600, ''",
        "110000,      '',    20250310100000-0500,    100000,   3600, ''",
        "110000,      '',    20250310,               093000,   5400, ''",
        "110000,      '',    20250310000000,         093000,   5400, is midnight",
        "003000,      '',    '',                     233000,   3600, ''",
        "110000,      '',    '',                     110020,   -20, ''",
        "235950,      '',    '',                     000010,   -20, ''",
        "110000,      '',    '',                     113000,   -1800, after the start",
        "110000,      '',    20250215100000,         '',       3600, dates were ignored",
        "110000,      '',    20250311100000,         '',       3600, dates were ignored",
        "110000,      '',    20250310100000,         090000,   3600, another time"
    })
    void findsTheUptakeTime(String scan, String zone, String dateTime, String clock, double uptakeS, String warning) {
        pet.header.put(Tag.SERIES_TIME, scan).put(Tag.ACQUISITION_TIME, scan).put(Tag.TIMEZONE_OFFSET_FROM_UTC, zone);
        pet.tracer.put(INJECTED_ON, dateTime).put(INJECTED_AT, clock);
        SuvScaling suv = pet.suv();
        assertFactor(Pet.factor(uptakeS), suv);
        assertThat(suv.warnings()).hasSize(warning.isEmpty() ? 0 : 1).allMatch(text -> text.contains(warning));
    }

    @Test
    void aLateWindowGoesBackToTheStartOfTheScan() {
        pet.header.put(Tag.ACQUISITION_TIME, "115000");
        assertFactor(Pet.FACTOR, pet.suv());
        // The mean activity of a 120 s frame is reached L T^2 / 24 = 63 ms before its middle.
        pet.header.put(Tag.SERIES_TIME, "150000").put(Tag.FRAME_REFERENCE_TIME, 3_059_937);
        assertThat(pet.suv().record()).containsEntry("suv_rule", "frame-reference-time");
        assertFactor(Pet.FACTOR, pet.suv());
        pet.header.put(Tag.MANUFACTURER, "GE MEDICAL SYSTEMS");
        assertFactor(Pet.factor(6600), pet.suv());
        assertThat(pet.suv().warnings()).singleElement().asString().contains("earliest acquisition");
    }

    @Test
    void aPrivateScanTimeCountsIfItsDateAndCreatorFit() {
        Tag creator = new Tag(0x0071_0010, "LO", "");
        Tag time = new Tag(0x0071_1022, "UN", "");
        pet.header.put(Tag.SERIES_TIME, "150000").put(Tag.ACQUISITION_TIME, "115000");
        pet.header.put(creator, "SIEMENS MED PT").put(time, "20250310110000");
        assertFactor(Pet.FACTOR, pet.suv());
        pet.header.put(time, "20250215110000");
        assertFactor(Pet.factor(6600), pet.suv());
        pet.header.put(creator, "OTHER").put(time, "20250310110000");
        assertFactor(Pet.factor(6600), pet.suv());
    }

    @Test
    void megabecquerelsAndGramsAreReadWithAWarning() {
        pet.header.put(Tag.PATIENT_WEIGHT, 70_000);
        pet.tracer.put(Tag.RADIONUCLIDE_TOTAL_DOSE, 350);
        assertFactor(Pet.FACTOR, pet.suv());
        assertThat(pet.suv().warnings()).hasSize(2);
    }

    @ParameterizedTest
    @CsvSource({
        "UNITS, PROPCNTS, cannot be turned into SUV",
        "UNITS, CNTS, '(7053,1000)'",
        "UNITS, '', --units",
        "MODALITY, CT, not PET",
        "CORRECTED_IMAGE, DECY, ATTN",
        "RESCALE_INTERCEPT, 3, '(0028,1052)'",
        "DECAY_CORRECTION, '', '(0054,1102)'",
        "PATIENT_WEIGHT, 0, --weight-kg",
        "PATIENT_WEIGHT, heavy, not a number",
        "RADIONUCLIDE_TOTAL_DOSE, '', --dose-mbq",
        "RADIONUCLIDE_HALF_LIFE, '', '(0018,1075)'",
        "RADIONUCLIDE_HALF_LIFE, 122, 10 half-lives",
        "RADIOPHARMACEUTICAL_START_TIME, '', --injected-at",
        "RADIOPHARMACEUTICAL_START_TIME, 256100, not a valid"
    })
    void refusesTheSuvAndKeepsTheImage(String name, String value, String cause) throws ReflectiveOperationException {
        (name.startsWith("RADIO") ? pet.tracer : pet.header)
                .put((Tag) Tag.class.getField(name).get(null), value);
        assertRefused("slice0", cause);
        assertThat(pet.stack().read(null, Workers.ONE)).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({
        "PATIENT_WEIGHT, 1, --weight-kg",
        "PATIENT_WEIGHT, 700, --weight-kg",
        "RADIONUCLIDE_TOTAL_DOSE, 350000, 0.35 MBq",
        "RADIONUCLIDE_TOTAL_DOSE, 3.5e14, --dose-mbq",
        "RADIOPHARMACEUTICAL_START_TIME, 000000, 660 min",
        "RADIOPHARMACEUTICAL_START_TIME, 110000, not dynamic",
        "ACQUISITION_TIME, 133000, over 2 h before"
    })
    void warnsOfAnUnusualHeader(String name, String value, String cause) throws ReflectiveOperationException {
        pet.header.put(Tag.SERIES_TYPE, "WHOLE BODY\\IMAGE");
        assertThat(pet.suv().warnings()).isEmpty();
        (name.startsWith("RADIO") ? pet.tracer : pet.header)
                .put((Tag) Tag.class.getField(name).get(null), value);
        assertThat(pet.suv().warnings()).singleElement().asString().contains(cause);
    }

    @Test
    void refusesWhatChangesWithinTheSeries() {
        for (Tag tag : List.of(Tag.PATIENT_WEIGHT, Tag.UNITS)) {
            DicomStack stack = pet.stack(3, (slice, k) -> slice.put(tag, k == 2 ? "71" : "70"));
            assertThatThrownBy(() -> stack.suv(SuvKind.BODY_WEIGHT, SuvOverrides.NONE))
                    .hasMessageContainingAll("slice2", tag.keyword(), "changes");
        }
    }

    @Test
    void aUsersValuesReplaceTheFiles() {
        pet.header.remove(Tag.UNITS).remove(Tag.PATIENT_WEIGHT);
        SuvOverrides given = new SuvOverrides(80.0, 160.0, "female", 200.0, "2025-03-10 9:00", Unit.BQ_PER_ML);
        double leanGrams = 1000 * (1.07 * 80 - 148 * 0.25);
        assertFactor(
                Pet.factor(7200) * leanGrams / 70_000 * 350 / 200, pet.stack().suv(SuvKind.LEAN_JAMES, given));
        assertThatThrownBy(() ->
                        pet.stack().suv(SuvKind.SURFACE_AREA, new SuvOverrides(80.0, null, null, null, null, Unit.SUV)))
                .hasMessageContaining("--height-cm");
        assertThatThrownBy(() -> new SuvOverrides(null, null, null, null, "noon", null))
                .hasMessageContaining("10:05");
    }

    private void assertRefused(String... words) {
        assertThatThrownBy(pet::suv).isInstanceOf(InputException.class).hasMessageContainingAll(words);
    }

    private static void assertFactor(double expected, SuvScaling suv) {
        assertEquals(expected, suv.factor(0), 1e-6 * expected); // 10 ms of decay
    }
}
