/** The page of past loads, and undo. */
@NullMarked
package dev.snowchute.ui.history;

import org.jspecify.annotations.NullMarked;
