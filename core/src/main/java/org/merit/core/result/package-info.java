/** What an analysis gives back, with no word on how it is shown. */
@NullMarked
package org.merit.core.result;

import org.jspecify.annotations.NullMarked;
