package dev.snowchute.standin;

/** Where a table or a stage lives. */
record FullName(String database, String schema, String name) {
    @Override
    public String toString() {
        return database + "." + schema + "." + name;
    }
}
