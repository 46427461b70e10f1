/** Detects how a file is laid out, from its first text. */
@NullMarked
package dev.snowchute.infer.format;

import org.jspecify.annotations.NullMarked;
