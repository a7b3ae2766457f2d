/** Image quality transfer, which learns to restore low-dose images by patch regression, and its baseline filter. */
@NullMarked
package org.merit.learn.iqt;

import org.jspecify.annotations.NullMarked;
