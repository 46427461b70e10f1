/** What a user can do, with progress and cancellation. The wizard and the command line both work through this. */
@NullMarked
package dev.snowchute.flow;

import org.jspecify.annotations.NullMarked;
