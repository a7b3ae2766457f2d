/** From a study file, its tables and its images to a checked study that gives nothing away. */
@NullMarked
package org.merit.reader.source;

import org.jspecify.annotations.NullMarked;
