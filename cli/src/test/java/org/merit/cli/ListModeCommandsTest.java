package org.merit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.merit.cli.Run.merit;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.io.image.ImageFiles;
import org.merit.io.listmode.ListFiles;
import org.merit.pet.events.Words;

/** Events from {@code simulate}, and the same as PETLINK, through {@code info}, {@code thin}, {@code histogram} and {@code reconstruct}. */
class ListModeCommandsTest {
    private static final String SCANNER = """
            {like: biograph-mmr, rings: 10, detectors_per_ring: 128, ring_pitch_mm: 14, radial_bins: 56, views: %d, span: %d,
             max_ring_difference: 7, transaxial_block_gaps: 0, resolution_fwhm_mm: 12, axial_resolution_fwhm_mm: 12,
             image_size: 40, voxel_mm: 10}
            """;
    private static final String HEADER = """
            !INTERFILE:=
            %SMS-MI header name space:=PETLINK bin address
            name of data file:=bed.l
            %study date (yyyy:mm:dd):=2020:03:01
            %study time (hh:mm:ss GMT+00:00):=00:20:00
            %tracer injection date (yyyy:mm:dd):=2020:02:29
            %tracer injection time (hh:mm:ss GMT+00:00):=23:35:00
            isotope name:=F-18
            radiopharmaceutical:=FDG
            tracer activity at time of injection (Bq):=4e+008
            %patient orientation:=HFS
            number of rings:=10
            %axial compression:=1
            %maximum ring difference:=7
            %number of projections:=56
            %number of views:=64
            """;
    private static final Vec3 CENTRE = new Vec3(10, -150, 400);

    /** A hot sphere and a hollow, each on one side only along every axis. */
    private static final Vec3 HOT = CENTRE.plus(new Vec3(50, 20, 35));

    private static final Vec3 HOLLOW = CENTRE.plus(new Vec3(-40, -30, -35));
    private static final String PLACED = " --scanner @span3.yaml --attenuation @ct.nii --isocentre-mm 10,-150,400";

    @TempDir
    static Path folder;

    @BeforeAll
    static void scan() throws IOException {
        Files.writeString(folder.resolve("span1.yaml"), SCANNER.formatted(64, 1));
        Files.writeString(folder.resolve("span3.yaml"), SCANNER.formatted(32, 3));
        ToDoubleFunction<Vec3> water = at -> Math.hypot(at.x() - CENTRE.x(), at.y() - CENTRE.y()) < 100
                        && at.minus(HOLLOW).length() > 35
                ? 1
                : 0;
        write("body/activity.nii", at -> at.minus(HOT).length() < 25 ? 4 : water.applyAsDouble(at));
        write("body/attenuation.nii", at -> 0.096 * water.applyAsDouble(at));
        write("ct.nii", at -> 1000 * water.applyAsDouble(at) - 1000);
        run("simulate @body --scanner @span1.yaml --activity-mbq 400 --uptake-min 45 --duration-s 10 --weight-kg 60 -o @a.events --json")
                .json();
        Files.writeString(folder.resolve("bed.l.hdr"), HEADER);
        Files.write(folder.resolve("bed.l"), asPetlink(folder.resolve("a.events")));
    }

    private static void write(String name, ToDoubleFunction<Vec3> field) {
        Grid grid = Grid.centred(44, 46, 30, new Vec3(5, 5, 7), CENTRE);
        Volume image = Volume.zeros(grid, Unit.UNKNOWN);
        IntStream.range(0, grid.voxels())
                .forEach(n -> image.values()[n] = (float) field.applyAsDouble(position(grid, n)));
        ImageFiles.write(image, folder.resolve(name));
    }

    private static Vec3 position(Grid grid, int n) {
        return grid.position(
                n % grid.nx(), Math.floorDiv(n, grid.nx()) % grid.ny(), Math.floorDiv(n, grid.nx() * grid.ny()));
    }

    /** As a scanner would list them for a patient who lies head first: its ring 0 is at the head's end. */
    private static byte[] asPetlink(Path events) throws IOException {
        List<List<Integer>> planes = IntStream.rangeClosed(-7, 7)
                .boxed()
                .flatMap(difference ->
                        IntStream.range(0, 10 - Math.abs(difference)).mapToObj(axial -> List.of(difference, axial)))
                .toList();
        List<List<Integer>> listed = planes.stream()
                .sorted(Comparator.comparing(plane -> Math.abs(plane.get(0))))
                .toList();
        int[] turned = planes.stream()
                .mapToInt(plane -> listed.indexOf(List.of(-plane.get(0), 9 - Math.abs(plane.get(0)) - plane.get(1))))
                .toArray();
        ByteBuffer bytes = ByteBuffer.allocate((int) Files.size(events) / 2).order(ByteOrder.LITTLE_ENDIAN);
        ListFiles.open(events).read((words, length) -> {
            for (int n = 0; n < length; n++) {
                int value = (int) words[n];
                bytes.putInt(Words.kind(words[n]) << 30
                        | (Words.isEvent(words[n]) ? value % (56 * 64) + 56 * 64 * turned[value / (56 * 64)] : value));
            }
        });
        return Arrays.copyOf(bytes.array(), bytes.position());
    }

    /** A word that starts with @ is a file in the test's folder. */
    private static Run run(String line) {
        return merit(Arrays.stream(line.split(" ", -1))
                .map(word -> word.startsWith("@") ? folder.resolve(word.substring(1)) : word)
                .toArray());
    }

    private static Volume reconstruct(String arguments) throws IOException {
        run("reconstruct " + arguments + " -o @image.nii --json").json();
        return ImageFiles.read(folder.resolve("image.nii"));
    }

    private static double mean(Volume image, Vec3 centre, double radiusMm) {
        return IntStream.range(0, image.grid().voxels())
                .filter(n -> position(image.grid(), n).minus(centre).length() < radiusMm)
                .mapToDouble(n -> image.values()[n])
                .average()
                .orElseThrow();
    }

    private static void assertIsTheBody(Volume image, Vec3 shift) {
        assertEquals(Unit.SUV, image.unit());
        assertEquals(1, mean(image, CENTRE.plus(shift).plus(new Vec3(-35, 35, 20)), 40), 0.05);
        assertEquals(4, mean(image, HOT.plus(shift), 20), 0.5);
        assertEquals(0, mean(image, HOLLOW.plus(shift), 20), 0.2);
    }

    @Test
    void aWindowOfEventsAndAThinnedListGiveTheBodysSuv() throws IOException {
        assertIsTheBody(reconstruct("@a.events --start-s 2.5"), Vec3.ZERO);
        run("thin @a.events --fraction 0.5 --realizations 2 -o @halves --json").json();
        assertIsTheBody(reconstruct("@halves/realization-2"), Vec3.ZERO);
    }

    @Test
    void petlinkIsInSuvOnlyWithACalibration() throws IOException {
        run("thin @bed.l --fraction 0.6 -o @most --json").json();
        Volume calibrated = reconstruct("@most/realization-1 --weight-kg 60 --calibration-factor 1" + PLACED);
        assertIsTheBody(calibrated, Vec3.ZERO);
        Volume doubled = reconstruct("@most/realization-1 --weight-kg 60 --calibration-factor 2" + PLACED);
        assertEquals(2, doubled.sum() / calibrated.sum(), 0.02);

        // The same counts 45 minutes after as much gallium, which decays sooner and gives fewer positrons.
        Path header = folder.resolve("most/realization-1.hdr");
        String fluorine = Files.readString(header);
        Files.writeString(header, fluorine.replace("F-18", "Ga-68"));
        Volume gallium = reconstruct("@most/realization-1 --weight-kg 60 --calibration-factor 1" + PLACED);
        assertEquals(
                0.9686 / 0.8768 * Math.pow(2, 2705 / 4069.8 - 2705 / 6584.04), gallium.sum() / calibrated.sum(), 0.01);
        Files.writeString(header, fluorine);

        assertThat(run("histogram @most/realization-1.hdr --weight-kg 60 -o @bed.scan" + PLACED)
                        .out())
                .contains("vendor's normalisation");
        JsonNode thinned =
                run("thin @bed.scan --fraction 0.01 -o @measured --json").json();
        assertThat(thinned.at("/tables/thinning/0/effective_dose_msv").isNull()).isTrue();
        assertThat(run("info @bed.scan").out()).doesNotContain("F-18");
        Volume plain = reconstruct("@bed.scan");
        assertEquals(Unit.UNKNOWN, plain.unit());
        assertThat(plain.values()).isEqualTo(calibrated.values());
        assertEquals(Unit.UNKNOWN, reconstruct("@bed.l --scanner @span3.yaml").unit());
    }

    @Test
    void sinogramsStayInTheScannersFrame() throws IOException {
        run("histogram @bed.l --weight-kg 60 -o @bed.hs --json" + PLACED).json();
        Volume image = reconstruct("@bed.hs --multiplicative @bed_multiplicative.hs --additive @bed_additive.hs");
        assertEquals(Unit.UNKNOWN, image.unit());
        assertEquals(1, mean(image, new Vec3(-35, 35, -20), 40), 0.05);
        assertEquals(4, mean(image, new Vec3(50, 20, -35), 20), 0.5);
    }

    @ParameterizedTest
    @CsvSource({"a.events", "bed.l.hdr", "a.scan"})
    void thinningGivesTheNetTruesAskedFor(String name) throws IOException {
        if (name.equals("a.scan")) {
            run("histogram @a.events -o @a.scan --json").json();
        }
        JsonNode whole = run("info @" + name + " --json").json().at("/tables/counts/0");
        assertEquals(10, whole.get("duration_s").asDouble());
        JsonNode thinned = run("thin @" + name + " --true-counts 100k --realizations 3 -o @low --json")
                .json();
        double fraction = 1e5 / whole.get("net_trues").asDouble();
        assertThat(thinned.at("/tables/thinning/0/disjoint").asBoolean()).isTrue();
        assertEquals(
                400 * fraction,
                thinned.at("/tables/thinning/0/equivalent_activity_mbq").asDouble(),
                1e-6);
        assertEquals(
                7.6 * fraction,
                thinned.at("/tables/thinning/0/effective_dose_msv").asDouble(),
                1e-6);
        JsonNode info = run("info @low/realization-3 --json").json();
        JsonNode counts = info.at("/tables/counts/0");
        assertThat(info.get("warnings")).isEmpty();
        assertEquals(
                1e5,
                counts.get("net_trues").asDouble(),
                4 * Math.sqrt(2 * counts.get("prompts").asDouble() - 1e5));
        assertEquals(thinned.at("/tables/realizations/2/prompts"), counts.get("prompts"));
        assertEquals(whole.get("time_marks"), counts.get("time_marks"));
        assertThat(folder.resolve("low").toFile().list()).hasSize(name.endsWith(".hdr") ? 6 : 3);
    }

    @Test
    void setsNeverMixAndTheInputIsNeverReplaced() throws IOException {
        assertThat(run("thin @bed.l --fraction 0.01 --realizations 2 -o @set").out())
                .contains("are disjoint");
        assertThat(run("info @set").err()).contains("Name one", "realization-1");
        assertThat(run("thin @bed.l --fraction 0.01 -o @set").err()).contains("realization-2", "earlier set");
        assertThat(run("thin @set/realization-1 --fraction 0.8 --realizations 2 -o @set")
                        .err())
                .contains("input would be replaced");
        assertThat(run("thin @set/realization-1 --fraction 0.8 --realizations 2 -o @shared")
                        .out())
                .contains("not disjoint", "75%");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "thin @bed.l --true-counts 1G|thinning cannot make",
                "thin @bed.l --fraction 10|at most 1",
                "thin @bed.l|either --true-counts",
                "thin @bed.l --fraction 0.1 --realizations 0|--realizations",
                "thin @ct.nii --fraction 0.1|not list-mode data",
                "histogram @a.events --end-s 11|lasts 10 s",
                "histogram @a.events --weight-kg 70|only PETLINK takes --weight-kg",
                "histogram @bed.l|Give --scanner",
                "histogram @bed.l --scanner biograph-mmr|cannot be added into",
                "histogram @bed.l --scanner @span3.yaml --attenuation @ct.nii|Give --isocentre-mm",
                "histogram @bed.l --scanner @span3.yaml --attenuation @ct.nii --isocentre-mm 0,0,0|only air",
                "histogram @bed.l --calibration-factor 1.1|--attenuation and --weight-kg"
            })
    void badInputIsRefusedAndWritesNothing(String line, String expected) {
        Run run = run(line + " -o @refused");
        assertEquals(2, run.code());
        assertThat(run.err()).contains(expected);
        assertThat(folder.resolve("refused")).doesNotExist();
    }
}
