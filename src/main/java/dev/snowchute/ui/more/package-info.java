/** The jobs around a load, each on a page beside the five steps. */
@NullMarked
package dev.snowchute.ui.more;

import org.jspecify.annotations.NullMarked;
