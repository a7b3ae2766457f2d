package org.merit.workflow.thin;

import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import org.merit.core.Numbers;
import org.merit.core.result.NamedTable;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.io.listmode.EventFile;
import org.merit.io.listmode.ListFile;
import org.merit.io.listmode.PetlinkFile;
import org.merit.io.listmode.RealizationFolder;
import org.merit.pet.beds.BedScans;
import org.merit.pet.events.Census;
import org.merit.pet.events.Shares;
import org.merit.pet.scan.Exposure;
import org.merit.pet.scan.Isotope;
import org.merit.pet.scan.Scan;

/** What the realisations hold, whether they share counts, and the dose that they stand for. */
record ThinReport(Path parent, Path folder, Shares shares, Result.Builder result) {
    void ofScans(BedScans whole, List<BedScans> scans) {
        Table.Builder table = Table.withColumns("realization", "prompts", "randoms", "net_trues", "file");
        for (int n = 0; n < scans.size(); n++) {
            BedScans scan = scans.get(n);
            table.row(n + 1, scan.counts().prompts(), scan.counts().randoms(), scan.netTrues(), name(n));
        }
        summarise(whole.netTrues(), OptionalDouble.of(whole.exposure().activityMBq()), isFdg(whole.first()));
        realizations("the expected randoms", table);
    }

    void ofLists(ListFile file, Census whole, List<Census> kept) {
        Table.Builder table = Table.withColumns("realization", "prompts", "delayeds", "net_trues", "words", "file");
        for (int n = 0; n < kept.size(); n++) {
            Census census = kept.get(n);
            table.row(n + 1, census.prompts(), census.delayeds(), census.netTrues(), census.words(), name(n));
        }
        boolean fdg = file instanceof PetlinkFile petlink
                ? petlink.header().isFdg()
                : ((EventFile) file).acquisition().exposure().isotope() == Isotope.F18;
        summarise((double) whole.netTrues(), file.activityMBq(), fdg);
        if (file instanceof PetlinkFile) {
            String fraction = Numbers.plain(shares.fraction());
            result.answer(
                    "Each is PETLINK with all the time marks and other tags, and its header is its name plus .hdr."
                            + " The scanner's software will give " + fraction
                            + " times the true Bq/ml. For SUV to be right, tell it"
                            + " that the injected activity was "
                            + (file.activityMBq().isPresent()
                                    ? Numbers.plain(shares.fraction()
                                                    * file.activityMBq().getAsDouble()) + " MBq, as the new headers do,"
                                    : fraction + " times the true one,")
                            + " and leave the times as they are.");
        }
        realizations("the delayeds", table);
    }

    private static boolean isFdg(Scan scan) {
        return !scan.scanner().isMeasured() && scan.exposure().isotope() == Isotope.F18;
    }

    private void summarise(double netTrues, OptionalDouble activityMBq, boolean fdg) {
        int count = shares.realizations();
        double fraction = shares.fraction();
        result.answer("Wrote " + name(0)
                + (count > 1
                        ? " to " + RealizationFolder.file(folder, count - 1).getFileName() + ". Each"
                        : ". It")
                + " keeps " + Numbers.rounded(100 * fraction, 3) + "% of the counts of " + parent + ": about "
                + Numbers.count(fraction * netTrues) + " of its " + Numbers.count(netTrues) + " net trues.");
        if (!shares.disjoint()) {
            result.answer("The realisations are not disjoint: any two share about "
                    + Numbers.rounded(100 * shares.overlap(), 3) + "% of their counts.");
            result.warning("The realisations overlap, so their noise is correlated and their spread too small. At most "
                    + shares.mostDisjoint() + " of this size can be disjoint.");
        } else if (count > 1) {
            result.answer("The realisations are disjoint: no count is in two of them.");
        }
        Double whole = activityMBq.isPresent() ? activityMBq.getAsDouble() : null;
        Double equivalent = whole == null ? null : fraction * whole;
        Double doseMsv = equivalent == null || !fdg ? null : Exposure.MSV_PER_MBQ * equivalent;
        result.answer(
                whole == null || equivalent == null
                        ? "The injected activity is not recorded, so there is no equivalent activity or dose."
                        : "That is equivalent to " + Numbers.rounded(equivalent, 3) + " MBq in place of "
                                + Numbers.rounded(whole, 3)
                                + (doseMsv == null
                                        ? ". The tracer is not recorded as FDG, so no effective dose is given."
                                        : ", an effective dose of " + Numbers.rounded(doseMsv, 2) + " mSv.")
                                + " A real injection that small would give fewer randoms.");
        result.table(
                "thinning",
                "Thinning",
                "The overlap is the part of one realisation's counts that another holds too."
                        + (fdg
                                ? " Effective dose is " + Exposure.MSV_PER_MBQ
                                        + " mSv/MBq, for FDG in adults (ICRP 128), without CT."
                                : ""),
                Table.withColumns(
                                "parent_net_trues",
                                "fraction",
                                "disjoint",
                                "overlap",
                                "equivalent_activity_mbq",
                                "effective_dose_msv")
                        .row(netTrues, fraction, shares.disjoint(), shares.overlap(), equivalent, doseMsv)
                        .build(),
                NamedTable.Shown.SUMMARY);
    }

    private void realizations(String subtracted, Table.Builder table) {
        result.table(
                "realizations",
                "Realisations",
                "Net trues are the prompts minus " + subtracted
                        + ". They include scatter, which 'simulate --true-counts' does not.",
                table.build(),
                NamedTable.Shown.SUMMARY);
    }

    private String name(int realization) {
        return RealizationFolder.file(folder, realization).toString();
    }
}
