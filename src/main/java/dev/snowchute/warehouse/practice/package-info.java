/** The practice database: an embedded DuckDB file that takes checked rows without running any Snowflake SQL. */
@NullMarked
package dev.snowchute.warehouse.practice;

import org.jspecify.annotations.NullMarked;
