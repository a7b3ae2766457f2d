package org.merit.io.study;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.merit.stats.study.PositionedStudy;
import org.merit.stats.study.ReaderStudy;

/**
 * A study and where it came from.
 *
 * @param study scored at the options' radius, if its marks are positions
 * @param positions the same marks, to score at other radii
 * @param files those that were read: for a sheet, its workbook
 */
public record LoadedStudy(ReaderStudy study, Optional<PositionedStudy> positions, List<Path> files) {}
