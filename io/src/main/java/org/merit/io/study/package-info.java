/** Reader studies as files: tidy tables, JAFROC workbooks, iMRMC and OR-DBM files. */
@NullMarked
package org.merit.io.study;

import org.jspecify.annotations.NullMarked;
