/** Turns bytes into records with line numbers. */
@NullMarked
package dev.snowchute.read;

import org.jspecify.annotations.NullMarked;
