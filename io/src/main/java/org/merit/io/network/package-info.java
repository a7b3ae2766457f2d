/** Neural networks in files, as functions of tensors. Add-ons bring the runtimes. */
@NullMarked
package org.merit.io.network;

import org.jspecify.annotations.NullMarked;
