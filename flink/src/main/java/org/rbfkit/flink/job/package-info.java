/** The ready job, from one data file to CSV files. */
@NullMarked
package org.rbfkit.flink.job;

import org.jspecify.annotations.NullMarked;
