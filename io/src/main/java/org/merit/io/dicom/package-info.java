/** DICOM files: their attributes, their pixels, and the series that they form. */
@NullMarked
package org.merit.io.dicom;

import org.jspecify.annotations.NullMarked;
