/** Gathers what every value of a column says about its type. */
@NullMarked
package dev.snowchute.infer.type;

import org.jspecify.annotations.NullMarked;
