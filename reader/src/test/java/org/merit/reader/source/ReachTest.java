package org.merit.reader.source;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.merit.core.Progress;
import org.merit.core.Workers;
import org.merit.core.image.Unit;
import org.merit.core.image.Volume;

/** Every file outside the folder is a sound one, so only the guard can be the cause of a refusal. */
class ReachTest extends SourceFixture {
    private static final String FROC = "paradigm: froc";

    @BeforeEach
    void writeBesideTheFolder() {
        Volume image = Folder.noise("outside", Folder.GRID, Unit.SUV, 1);
        folder.image("../outside.nii", image).image("../outside.hv", image).lesions("1,12,23,34");
    }

    @ParameterizedTest
    @ValueSource(strings = {"../outside.nii", "..\\outside.nii", "scans.zip/../../outside.nii", "ABSOLUTE/outside.nii"})
    void aPathCannotLeadOut(String written) {
        String path = written.replace("ABSOLUTE", String.valueOf(folder.path.getParent()));
        assertThat(folder.file("cases.csv", "case,image | 1," + path).refusal(FROC))
                .startsWith("cases.csv, row 2")
                .contains("leads out");
        assertThat(folder.cases("case,image,ct | 1,a.nii,")
                        .file("cases.csv", "case,image,ct | 1,a.nii," + path)
                        .refusal(FROC))
                .contains("leads out");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "cases: ../cases.csv | lesions: lesions.csv",
                "cases: cases.csv | lesions: ../lesions.csv",
                "trial: .."
            })
    void norCanAKey(String keys) {
        folder.cases("case,image | 1,a.nii")
                .file("../cases.csv", "case,image | 1,study/a.nii")
                .file("../lesions.csv", "case,x_mm,y_mm,z_mm | 1,12,23,34");
        assertThat(folder.refusal(() -> folder.readAlone(FROC + " | " + keys)))
                .startsWith("study.yaml, line")
                .contains("leads out");
        assertThat(StudySource.read(folder.path.resolve("study.yaml"), store.images(), Workers.ONE, Progress.NONE)
                        .items())
                .hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"scan/a.hv", "scan"})
    void norCanAnInterfileHeader(String image) throws IOException {
        folder.file(
                "scan/a.hv",
                Files.readString(folder.path.resolveSibling("outside.hv")).replace("outside.v", "../../outside.v"));
        assertThat(folder.file("cases.csv", "case,image | 1," + image).refusal(FROC))
                .contains("outside the study's folder");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", textBlock = """
            a.nhdr => NRRD0004 | type: float | dimension: 3 | sizes: 6 5 6 | endian: little | encoding: raw | data file: ../outside.v
            a.mhd => NDims = 3 | DimSize = 6 5 6 | ElementType = MET_FLOAT | ElementDataFile = ../outside.v
            """)
    void norCanOtherHeaders(String name, String header) {
        assertThat(folder.file(name, header)
                        .file("cases.csv", "case,image | 1," + name)
                        .refusal(FROC))
                .contains("lies outside");
    }

    @Test
    void linksAreRefusedEvenWhereNoTableNamesThem() throws IOException {
        folder.file("pair/a.hdr", "header").file("cases.csv", "case,image | 1,pair/a.hdr");
        Files.createSymbolicLink(folder.path.resolve("pair/a.img"), folder.path.resolveSibling("outside.v"));
        assertThat(folder.refusal(FROC)).startsWith("pair/a.img: This is a link");
    }

    @Test
    void aZipIsReadInPlaceAndItsFaultsAreRelative() throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.path.resolve("scans.zip")))) {
            zip.putNextEntry(new ZipEntry("p/a.nii"));
            Files.copy(folder.path.resolveSibling("outside.nii"), zip);
            zip.putNextEntry(new ZipEntry("q/a.hv"));
            zip.write(Files.readString(folder.path.resolveSibling("outside.hv"))
                    .replace("outside.v", "../../../outside.v")
                    .getBytes(StandardCharsets.UTF_8));
        }
        assertThat(folder.file("cases.csv", "case,image | 1,scans.zip/p")
                        .read(FROC)
                        .items())
                .hasSize(1);
        assertThat(folder.file("cases.csv", "case,image | 1,scans.zip/q/a.hv").refusal(FROC))
                .contains("case '1': scans.zip");
        assertThat(folder.file("cases.csv", "case,image | 1,scans.zip").refusal(FROC))
                .contains("scans.zip", "with the column series");
    }
}
