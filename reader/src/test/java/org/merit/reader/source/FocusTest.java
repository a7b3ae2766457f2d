package org.merit.reader.source;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.merit.core.image.Vec3;
import org.merit.core.image.Volume;
import org.merit.reader.design.Display;
import org.merit.reader.design.Draft;
import org.merit.reader.design.Item;
import org.merit.reader.design.Shown;

class FocusTest extends SourceFixture {
    private static final String HEAD = "case,image,x_mm,y_mm,z_mm | ";

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '"', textBlock = """
            roc | view: {mode: slice} => 1,a.nii,12,23,34 | 2,b.nii,,, => case '2' has no focus, but others have
            roc | view: {cue: true} => 1,a.nii,12,23,34 | 2,b.nii,,, => case '2' has no focus, but others have
            roc | view: {mode: slice} => 1,a.nii,12,23,34 | 2,b.nii,-12,-23,34 => case '2': The focus at (-12, -23, 34) mm lies outside
            roc | view: {mode: slice} => 1,a.nii,12,23,50 | 2,b.nii,12,23,50 => is 16 mm from the slice
            roc | view: {cue: true} => 1,a.nii,20,32,50 | 2,b.nii,12,23,50 => the cue is more than 10 mm
            roc | view: {mode: slice} => 1,a.nii,12,23,34 | 2,b.nii,12,23,38 | 3,c.nii,14,23,40 | 4,d.nii,16,23,42 => focus in the middle
            froc | view: {mode: slice} | acceptance_radius_mm: 3 => 1,a.nii,12,23,38 => is 4 mm from the slice
            froc | view: {mode: planes} => 1,a.nii,12,23,34 => the planes cross on a lesion in case 1
            froc | view: {mode: planes} | acceptance_radius_mm: 3 => 1,a.nii,20,32,50 => is 8 mm from the nearest plane
            lroc | view: {cue: true} => 1,a.nii,12,23,34 => view.cue: points at the place
            roc | view: {mode: slice, mip: true} => 1,a.nii,12,23,34 | 2,b.nii,12,23,34 => needs a volume
            """)
    void viewsThatHideOrGiveAwayTheAnswerAreRefused(String keys, String cases, String message) {
        assertThat(folder.cases(HEAD + cases).lesions("1,12,23,34").refusal("paradigm: " + keys))
                .contains(message);
    }

    @Test
    void aFocusMustNotTellTheMethodOrBeAFiller() {
        String slice = "paradigm: roc | view: {mode: slice}";
        assertThat(folder.cases(
                                "case,method,truth,image,x_mm,y_mm,z_mm | 1,a,1,a.nii,12,23,34 | 1,b,1,b.nii,12,23,38 | 2,a,0,a.nii,12,23,34 | 2,b,0,b.nii,12,23,34")
                        .refusal(slice))
                .contains("another focus under another method");
        assertThat(folder.cases(
                                "case,truth,image,x_mm,y_mm,z_mm | 1,1,a.nii,12,23,34 | 2,1,a.nii,12,23,38 | 3,1,a.nii,12,23,42 | 4,0,a.nii,0,0,0 | 5,0,a.nii,0,0,0 | 6,0,a.nii,0,0,0")
                        .refusal(slice))
                .contains("all normal cases have one focus");
        assertThat(folder.cases("case,truth,image,x_voxel,y_voxel | 1,1,a.nii,1,1 | 2,0,b.nii,2,2")
                        .refusal(slice))
                .contains("not in millimetres");
    }

    @Test
    void aVolumeOpensAtItsCentreWhateverTheTableSays() {
        Draft draft = folder.cases(HEAD + "1,a.nii,12,23,34 | 2,b.nii,,,")
                .lesions("1,12,23,34")
                .read("paradigm: lroc");
        assertThat(draft.items()).flatMap(Item::images).map(Shown::focusMm).containsOnly(Vec3.ZERO);
    }

    @Test
    void aTwinTakesItsPatientsLesionAndAStrangerDoesNot() {
        folder.lesions("1,12,23,30");
        String keys = "paradigm: afc | view: {mode: slice, cue: true}";
        assertThat(folder.cases("case,patient,image | 1,p,a.nii | twin,p,b.nii")
                        .read(keys)
                        .items()
                        .get(0)
                        .images())
                .map(shown -> shown.toPatient(shown.focusMm()))
                .containsExactly(new Vec3(12, 23, 30), new Vec3(12, 23, 30));
        assertThat(folder.cases("case,image | 1,a.nii | 2,b.nii").refusal(keys)).contains("12 mm from the slice");
    }

    @Test
    void planesMayShowALesionThatTheyDoNotCrossOn() {
        Draft draft = folder.cases(HEAD + "1,a.nii,20,32,34")
                .lesions("1,12,23,34")
                .read("paradigm: froc | view: {mode: planes}");
        assertThat(draft.items().get(0).images().get(0).focusMm()).isEqualTo(new Vec3(5, 6, -6));
    }

    @Test
    void picturesAreSlicesWhosePositionsArePixels() throws IOException {
        BufferedImage picture = new BufferedImage(9, 5, BufferedImage.TYPE_USHORT_GRAY);
        picture.getRaster().setSample(7, 1, 0, 900);
        ImageIO.write(picture, "png", folder.path.resolve("a.png").toFile());
        Draft draft = folder.cases("case,image | 1,a.png")
                .file("lesions.csv", "case,x_mm,y_mm | 1,7,1")
                .read("paradigm: froc");
        Item item = draft.items().get(0);
        Volume served = folder.served(item.images().get(0).image());
        Vec3 lesion = item.images().get(0).toDisplay(item.lesions().get(0).centreMm());

        assertThat(draft.design().display().mode()).isEqualTo(Display.Mode.SLICE);
        assertThat(lesion).isEqualTo(new Vec3(3, -1, 0)).isEqualTo(served.grid().position(7, 1, 0));
        assertThat(served.get(7, 1, 0)).isEqualTo(900);
        assertThat(folder.refusal("paradigm: froc | view: {plane: coronal}")).contains("Set 'plane: axial'");
        assertThat(folder.cases("case,image | 1,a.png | 2,b.nii").refusal("paradigm: froc"))
                .contains("3D, but the first is 2D");
        assertThat(folder.cases("case,image | 1,b.nii").refusal("paradigm: froc"))
                .contains("need z_mm");
    }
}
