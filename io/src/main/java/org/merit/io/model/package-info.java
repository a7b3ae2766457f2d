/** Files of fitted models. */
@NullMarked
package org.merit.io.model;

import org.jspecify.annotations.NullMarked;
