/** What is kept between runs: settings and connections. No secret is ever written. */
@NullMarked
package dev.snowchute.store;

import org.jspecify.annotations.NullMarked;
