/** Files on this computer. */
@NullMarked
package dev.snowchute.source.local;

import org.jspecify.annotations.NullMarked;
