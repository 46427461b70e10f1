/** Zip archives, opened like folders. Entries are only ever streamed, never extracted. */
@NullMarked
package dev.snowchute.source.zip;

import org.jspecify.annotations.NullMarked;
