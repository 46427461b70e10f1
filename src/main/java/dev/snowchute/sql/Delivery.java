package dev.snowchute.sql;

import java.nio.file.Path;

/**
 * How relay parts get into their stage.
 *
 * @param attempt makes this attempt's stage names unique
 * @param folder where the parts are written
 * @param byHand whether the user uploads them, as PUT does not run in a worksheet
 */
public record Delivery(String attempt, Path folder, boolean byHand) {}
