/** What a reader study is: its task, its display, its plan and the screens that readers see. */
@NullMarked
package org.merit.reader.design;

import org.jspecify.annotations.NullMarked;
