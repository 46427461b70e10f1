/** Many ordinary rows at once, as bytes, and summaries of their columns that make no object for a value. */
@NullMarked
package dev.snowchute.read.run;

import org.jspecify.annotations.NullMarked;
