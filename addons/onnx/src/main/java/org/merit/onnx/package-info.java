/** Runs ONNX models with ONNX Runtime. */
@NullMarked
package org.merit.onnx;

import org.jspecify.annotations.NullMarked;
