package dev.snowchute.plan;

/** The value of a VARIANT column as JSON, or of a BINARY one in hex: text that is not loaded as text. */
public record Opaque(String text) implements Comparable<Opaque> {
    @Override
    public int compareTo(Opaque other) {
        return text.compareTo(other.text);
    }

    @Override
    public String toString() {
        return text;
    }
}
