/** The only place that writes Snowflake SQL. It is pure: no connection, no files and no secrets. */
@NullMarked
package dev.snowchute.sql;

import org.jspecify.annotations.NullMarked;
