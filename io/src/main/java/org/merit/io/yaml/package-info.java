/** Strict reading of YAML settings, with errors that give the file, the line, the key and the mend. */
@NullMarked
package org.merit.io.yaml;

import org.jspecify.annotations.NullMarked;
