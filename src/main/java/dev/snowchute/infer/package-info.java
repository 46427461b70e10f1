/** Proposes a plan from records: formats, columns and types, with a question wherever the files leave one open. */
@NullMarked
package dev.snowchute.infer;

import org.jspecify.annotations.NullMarked;
