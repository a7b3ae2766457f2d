/** The settings of radiomics, from a file, a study or options. */
@NullMarked
package org.merit.io.radiomics;

import org.jspecify.annotations.NullMarked;
