/** What the steps share: the wizard's state, background jobs and common controls. */
@NullMarked
package dev.snowchute.ui.shared;

import org.jspecify.annotations.NullMarked;
