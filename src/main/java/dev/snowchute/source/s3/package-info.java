/** Files in Amazon S3 and stores that speak its protocol. */
@NullMarked
package dev.snowchute.source.s3;

import org.jspecify.annotations.NullMarked;
