/** Lists and opens files, wherever they are. */
@NullMarked
package dev.snowchute.source;

import org.jspecify.annotations.NullMarked;
