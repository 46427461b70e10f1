/** Excel workbooks, streamed, with each cell as the value that its author meant. */
@NullMarked
package dev.snowchute.read.xlsx;

import org.jspecify.annotations.NullMarked;
