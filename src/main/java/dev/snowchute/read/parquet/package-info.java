/** Parquet, decoded by the embedded DuckDB and spelt exactly as text. */
@NullMarked
package dev.snowchute.read.parquet;

import org.jspecify.annotations.NullMarked;
