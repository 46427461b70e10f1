/** Snowchute: loads ad hoc files into Snowflake, checking every row first. */
@NullMarked
package dev.snowchute;

import org.jspecify.annotations.NullMarked;
