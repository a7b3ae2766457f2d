/** The performance tests of NEMA NU 2, run on any simulator and analysed from its sinograms as a scanner's would be. */
@NullMarked
package org.merit.pet.nema;

import org.jspecify.annotations.NullMarked;
