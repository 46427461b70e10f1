/** What every slow or fallible job shares: progress, cancellation and failures a user can act on. */
@NullMarked
package dev.snowchute.work;

import org.jspecify.annotations.NullMarked;
