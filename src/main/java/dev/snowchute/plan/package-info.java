/** The values that describe a load, and what each column type accepts. */
@NullMarked
package dev.snowchute.plan;

import org.jspecify.annotations.NullMarked;
