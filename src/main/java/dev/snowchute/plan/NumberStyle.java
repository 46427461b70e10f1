package dev.snowchute.plan;

/**
 * How a column spells its numbers. An empty string means "none".
 *
 * @param grouping the thousands separator
 * @param accounting whether negatives may be written in parentheses, with a trailing minus or with U+2212
 */
public record NumberStyle(char point, String grouping, String currency, boolean accounting) {
    public static final NumberStyle PLAIN = new NumberStyle('.', "", "", false);

    public boolean allows(Numeral numeral) {
        return (numeral.grouping().isEmpty() || numeral.grouping().equals(grouping))
                && (numeral.currency().isEmpty() || numeral.currency().equals(currency))
                && (accounting || !numeral.accounting());
    }

    /** This style, widened to allow the numeral as far as one style can. */
    public NumberStyle including(Numeral numeral) {
        return allows(numeral)
                ? this
                : new NumberStyle(
                        point,
                        grouping.isEmpty() ? numeral.grouping() : grouping,
                        currency.isEmpty() ? numeral.currency() : currency,
                        accounting || numeral.accounting());
    }
}
