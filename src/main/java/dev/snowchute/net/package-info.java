/** Makes the JVM, and with it both drivers, use the system's proxy and trusted certificates. */
@NullMarked
package dev.snowchute.net;

import org.jspecify.annotations.NullMarked;
