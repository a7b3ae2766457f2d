/** Voxels on a grid in patient LPS millimetres, with resampling and smoothing. */
@NullMarked
package org.merit.core.image;

import org.jspecify.annotations.NullMarked;
