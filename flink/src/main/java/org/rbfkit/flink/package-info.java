/** One live model for each key of a Flink stream. Start at {@link org.rbfkit.flink.FleetOperator}. */
@NullMarked
package org.rbfkit.flink;

import org.jspecify.annotations.NullMarked;
