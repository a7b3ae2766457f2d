package org.merit.reader.results;

import java.util.List;
import java.util.Optional;
import org.merit.core.Numbers;
import org.merit.core.result.Table;
import org.merit.reader.design.Answer;
import org.merit.reader.design.Item;
import org.merit.reader.design.Lesion;
import org.merit.reader.design.Task;

/**
 * Turns marks with measurements into an EROC table. Each lesion is a unit, with the rating and the measurement of its
 * own mark. Each normal case is one, with its highest rating. A unit without a mark scores one below the scale and has
 * no estimate. The area is then the AFROC figure with each lesion weighted by its utility, and in LROC the area under
 * the LROC curve so weighted. As there, false marks on diseased cases do not count.
 */
final class ErocUnits {
    private ErocUnits() {}

    /** Where a case has several lesions they are its regions, which keeps them in one cluster. */
    static Table table(Task task, List<Read> reads) {
        int unmarked = unmarkedScore(task);
        Table.Builder table = Table.withColumns(
                "reader", "method", "case", "region", "patient", "truth", "score", "true_value", "estimate");
        for (Read read : reads) {
            String reader = read.reader().name();
            Item item = read.item();
            if (!item.diseased()) {
                int highest = read.answer().marks().stream()
                        .mapToInt(Answer.Mark::rating)
                        .max()
                        .orElse(unmarked);
                table.row(reader, item.method(), item.caseId(), "normal", item.patient(), 0, highest, null, null);
            }
            for (Lesion lesion : item.lesions()) {
                Optional<Answer.Mark> mark = read.markOf(lesion, task.acceptanceRadiusMm());
                table.row(
                        reader,
                        item.method(),
                        item.caseId(),
                        lesion.id(),
                        item.patient(),
                        1,
                        mark.map(Answer.Mark::rating).orElse(unmarked),
                        lesion.trueValue(),
                        mark.map(Answer.Mark::measurement).orElse(null));
            }
        }
        return byLesion(reads) ? table.build() : table.build().without("region");
    }

    /** The rule in the words of a paper. */
    static String words(Task task, List<Read> reads) {
        return "For EROC, each lesion took the rating and the measurement of its highest mark within "
                + Numbers.plain(task.acceptanceRadiusMm())
                + " mm of its centre, and each normal case its highest rating. Without such a mark the score was "
                + unmarkedScore(task)
                + ", below every rating, and there was no estimate. The AUC among the parts of the EROC area thus credits only lesions that were found."
                + (byLesion(reads) ? " Each lesion counted as one diseased case, clustered by patient." : "");
    }

    private static int unmarkedScore(Task task) {
        return task.scale().lowest() - 1;
    }

    private static boolean byLesion(List<Read> reads) {
        return reads.stream().anyMatch(read -> read.item().lesions().size() > 1);
    }
}
