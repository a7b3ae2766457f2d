package org.merit.io.pet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.merit.core.InputException;
import org.merit.core.SharedData;
import org.merit.core.Workers;
import org.merit.core.image.Grid;
import org.merit.core.image.Unit;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.pet.beds.BedScans;
import org.merit.pet.scan.BodyOutline;
import org.merit.pet.scan.CountSummary;
import org.merit.pet.scan.Exposure;
import org.merit.pet.scan.Isotope;
import org.merit.pet.scan.PromptView;
import org.merit.pet.scan.Scan;
import org.merit.pet.scan.Singles;
import org.merit.pet.scanner.Blocks;
import org.merit.pet.scanner.EnergyWindow;
import org.merit.pet.scanner.Scanner;
import org.merit.pet.scanner.Segment;
import org.merit.pet.scanner.SinogramLayout;
import org.merit.pet.scanner.TofBins;

class ScanFilesTest {
    @TempDir
    Path folder;

    /** The scan in the fixture of version 1. No two of its figures are equal, so that a swap shows. */
    private static Scan scan() {
        return scan(false);
    }

    /** If measured, that of version 2: as made from PETLINK, with no TOF and no calibration. */
    private static Scan scan(boolean measured) {
        SinogramLayout layout = new SinogramLayout(
                3, 16, 105, 4.5, -2.25, 4, 5, Segment.of(3, 1, 1), measured ? null : new TofBins(7, 200, 300));
        Scanner scanner = new Scanner(
                "tiny \"é\": #1",
                layout,
                new Blocks(7, 1, measured),
                new Blocks(3, 0),
                20,
                4.25,
                4.75,
                9.5,
                0.375,
                new EnergyWindow(435, 650, 0.125),
                1.5,
                9,
                12,
                !measured);
        List<PromptView> prompts = new ArrayList<>();
        long total = 0;
        for (int view = 0; view < layout.views(); view++) {
            PromptView.Builder builder = new PromptView.Builder(layout);
            for (int radial = 0; radial < layout.radialBins(); radial++) {
                builder.add(view, measured ? 0 : radial, 1 + 10 * radial);
                builder.add(6, measured ? 0 : 6, 2);
                builder.endLine();
            }
            total += builder.total();
            prompts.add(builder.build());
        }
        Volume attenuation = Volume.zeros(Grid.aligned(2, 3, 4, new Vec3(5, 6, 7), new Vec3(-8, -9, -10)), Unit.PER_CM);
        IntStream.range(0, 24).forEach(n -> attenuation.values()[n] = (float) n / 128);
        return new Scan(
                scanner,
                new Exposure(250, 60, 180, 1e6),
                81.5,
                new Vec3(1, -2, 70),
                attenuation,
                new BodyOutline(List.of(11.0, 12.0, 13.0, 1 / 3.0)),
                new Singles(IntStream.range(0, 16).mapToObj(n -> n * 1e8).toList(), List.of(0.5, 1e-7, 0.75)),
                prompts,
                new CountSummary(total, 300.5, 100.25, 50.125));
    }

    private Path written() {
        ScanFiles.write(scan(), folder.resolve("scan"));
        return folder.resolve("scan");
    }

    private static void assertRefused(Path file, String expected) {
        assertThatThrownBy(() -> ScanFiles.read(file, new Workers(2)))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll(file.toString(), expected);
    }

    @Test
    void version1StillOpensAndIsWhatIsWritten() throws IOException {
        Path fixture = SharedData.checkout().resolve("io/src/test/resources/org/merit/io/pet/version-1.scan");
        assertThat(ScanFiles.read(fixture, new Workers(3)))
                .usingRecursiveComparison()
                .isEqualTo(scan());
        assertThat(written()).hasSameBinaryContentAs(fixture);
    }

    @Test
    void version2StillOpensAndIsWhatIsWritten() {
        Path fixture = SharedData.checkout().resolve("io/src/test/resources/org/merit/io/pet/version-2.scan");
        assertThat(ScanFiles.read(fixture, new Workers(3)))
                .usingRecursiveComparison()
                .isEqualTo(scan(true));
        ScanFiles.write(scan(true), folder.resolve("again"));
        assertThat(folder.resolve("again")).hasSameBinaryContentAs(fixture);
    }

    @Test
    void anotherIsotopeIsKeptInScansAndEventsAsVersion3() throws IOException {
        for (Scan old : List.of(scan(false), scan(true))) {
            Scan gallium = Scan.withoutPrompts(
                    old.scanner(),
                    new Exposure(150, 45, 180, 1e6, Isotope.GA68),
                    old.weightKg(),
                    old.isocentre(),
                    old.attenuation(),
                    old.outline(),
                    old.singles(),
                    new CountSummary(0, 3, 2, 1));
            Path file = folder.resolve("gallium");
            ScanFiles.write(gallium, file);
            assertThat(Files.readString(file, StandardCharsets.ISO_8859_1))
                    .contains("\"version\" : 3", "\"isotope\" : \"Ga-68\"");
            assertThat(List.of(ScanFiles.read(file, Workers.ONE), AcquisitionBytes.read(AcquisitionBytes.of(gallium))))
                    .allSatisfy(
                            read -> assertThat(read).usingRecursiveComparison().isEqualTo(gallium));
        }
    }

    /** The two beds in their fixture. They are of gallium, so each has a record of version 3. */
    private static BedScans beds() {
        Scan one = scan();
        return new BedScans(IntStream.range(0, 2)
                .mapToObj(bed -> new Scan(
                        one.scanner(),
                        new Exposure(150, 45 + 3 * bed, 180, 1e6, Isotope.GA68),
                        one.weightKg(),
                        one.isocentre().plus(new Vec3(0, 0, 6.75 * bed)),
                        one.attenuation(),
                        one.outline(),
                        one.singles(),
                        one.prompts(),
                        one.counts()))
                .toList());
    }

    @Test
    void severalBedsStillOpenAndAreWhatIsWritten() {
        Path fixture = SharedData.checkout().resolve("io/src/test/resources/org/merit/io/pet/beds-version-1.scan");
        assertThat(ScanFiles.readBeds(fixture, new Workers(3)))
                .usingRecursiveComparison()
                .isEqualTo(beds());
        ScanFiles.write(beds(), folder.resolve("again"));
        assertThat(folder.resolve("again")).hasSameBinaryContentAs(fixture);
        assertRefused(fixture, "takes one bed position, and this scan has 2");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"\"version\" : 1|\"version\" : 2|Update Merit", "\"beds\" : 2|\"beds\" : 3|no bed-3/scan.json"})
    void aListOfBedsThatDoesNotFitIsRefused(String from, String to, String expected) throws IOException {
        Path file = folder.resolve("beds");
        ScanFiles.write(beds(), file);
        alter(file, from, to);
        assertRefused(file, expected);
    }

    private static void alter(Path file, String from, String to) throws IOException {
        try (FileSystem zip = FileSystems.newFileSystem(file)) {
            Path record = zip.getPath("scan.json");
            Files.writeString(record, Files.readString(record).replace(from, to));
        }
    }

    @Test
    void aCutOffOrAlteredFileIsRefused() throws IOException {
        Path file = written();
        byte[] whole = Files.readAllBytes(file);
        for (int length : new int[] {100, whole.length / 2, whole.length - 1}) {
            assertRefused(Files.write(file, Arrays.copyOf(whole, length)), "cut off");
        }
        assertRefused(Files.write(file, new byte[0]), "not a scan");
        whole[new String(whole, StandardCharsets.ISO_8859_1).indexOf("prompts/2.bin") + 30] ^= 1;
        assertRefused(Files.write(file, whole), "prompts/2.bin does not match its checksum");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "\"version\" : 1|\"version\" : 99|Update Merit",
                "\"tof_bins\" : 7|\"tof_bins\" : 5|do not fit the scanner",
                "\"views\" : 4|\"views\" : 8|it has no prompts/",
                "\"size_x\" : 2|\"size_x\" : 3|does not fill",
                "\"prompts\" : 460|\"prompts\" : 461|do not add up",
                "weight_kg|weight|weight_kg is missing"
            })
    void aRecordThatDoesNotFitIsRefused(String from, String to, String expected) throws IOException {
        Path file = written();
        alter(file, from, to);
        assertRefused(file, expected);
    }
}
