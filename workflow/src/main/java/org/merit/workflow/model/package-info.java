/** Learned models that turn an image into another on the same voxels. */
@NullMarked
package org.merit.workflow.model;

import org.jspecify.annotations.NullMarked;
