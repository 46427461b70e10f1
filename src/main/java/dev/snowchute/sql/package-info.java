/** The only place that writes Snowflake SQL. It is pure: it needs no connection and no files, and no script holds a secret. */
@NullMarked
package dev.snowchute.sql;

import org.jspecify.annotations.NullMarked;
