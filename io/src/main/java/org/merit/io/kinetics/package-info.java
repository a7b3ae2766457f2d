/** Dynamic scans as users hold them: curves, blood samples and 4D images, brought to minutes from the injection and corrected for decay. */
@NullMarked
package org.merit.io.kinetics;

import org.jspecify.annotations.NullMarked;
