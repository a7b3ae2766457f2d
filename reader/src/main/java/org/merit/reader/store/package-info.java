/** The data folder: one SQLite database and the images. Several processes may use a folder at once. */
@NullMarked
package org.merit.reader.store;

import org.jspecify.annotations.NullMarked;
