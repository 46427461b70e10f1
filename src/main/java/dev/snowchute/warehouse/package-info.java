/** Where rows go. */
@NullMarked
package dev.snowchute.warehouse;

import org.jspecify.annotations.NullMarked;
