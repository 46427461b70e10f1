/** What is kept between runs: settings, connections, recipes, the journal and the log. Secrets go only to the keychain. */
@NullMarked
package dev.snowchute.store;

import org.jspecify.annotations.NullMarked;
