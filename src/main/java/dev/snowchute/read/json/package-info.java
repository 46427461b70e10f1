/** JSON, streamed a record at a time, with every number kept as it was written. */
@NullMarked
package dev.snowchute.read.json;

import org.jspecify.annotations.NullMarked;
