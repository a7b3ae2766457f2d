package org.merit.pet.scan;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.merit.core.InputException;
import org.merit.pet.scanner.Segment;
import org.merit.pet.scanner.SinogramLayout;
import org.merit.pet.scanner.TofBins;

class PromptViewTest {
    @Test
    void longRisesAndLargeCountsSurvivePacking() {
        SinogramLayout layout =
                new SinogramLayout(40, 64, 100, 4, 0, 32, 3, Segment.of(40, 1, 39), new TofBins(33, 100, 200));
        Random random = new Random(1);
        PromptView.Builder builder = new PromptView.Builder(layout);
        Map<List<Integer>, Integer> expected = new HashMap<>();
        for (int radial = 0; radial < 3; radial++) {
            for (int plane = random.nextInt(300); plane < layout.planes(); plane += 1 + random.nextInt(300)) {
                List<Integer> bin = List.of(radial, plane, random.nextInt(33));
                expected.put(bin, 1 + random.nextInt(100));
                builder.add(plane, bin.get(2), expected.get(bin));
            }
            builder.endLine();
        }
        PromptView view = builder.build();
        Map<List<Integer>, Integer> actual = new HashMap<>();
        for (int radial = 0; radial < 3; radial++) {
            for (int n = view.starts()[radial], address = 0; n < view.starts()[radial + 1]; n++) {
                address += view.entries()[n] / 16;
                actual.merge(List.of(radial, address / 64, address % 64), view.entries()[n] % 16, Integer::sum);
            }
        }
        actual.values().removeIf(count -> count == 0);
        assertEquals(expected, actual);
        assertEquals(expected.values().stream().mapToInt(Integer::intValue).sum(), view.checkedTotal(layout));
        assertThrows(
                InputException.class,
                () -> new PromptView(new int[] {0, 1, 1, 1}, new char[] {40 * 16 + 1}).checkedTotal(layout));
    }
}
