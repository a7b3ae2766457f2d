/** Outlining, measuring and comparing lesions in users' images: the commands segment, measure and compare. */
@NullMarked
package org.merit.workflow.lesion;

import org.jspecify.annotations.NullMarked;
