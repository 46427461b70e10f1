/** Holds records against a plan, giving rows, rejections and totals. */
@NullMarked
package dev.snowchute.check;

import org.jspecify.annotations.NullMarked;
