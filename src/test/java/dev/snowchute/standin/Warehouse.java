package dev.snowchute.standin;

/** A warehouse. It never suspends by itself. */
record Warehouse(boolean running, boolean autoResume, int autoSuspend) {
    static Warehouse of(Options options) {
        String size = options.keyword("WAREHOUSE_SIZE", "XSMALL");
        if (!size.equals("XSMALL") && !size.equals("X-SMALL")) {
            throw SqlError.unsupported("WAREHOUSE_SIZE = " + size);
        }
        var warehouse = new Warehouse(
                !options.flag("INITIALLY_SUSPENDED", false),
                options.flag("AUTO_RESUME", true),
                options.integer("AUTO_SUSPEND", 600, 0, Integer.MAX_VALUE));
        options.refuseTheRest();
        return warehouse;
    }

    Warehouse withRunning(boolean nowRunning) {
        return new Warehouse(nowRunning, autoResume, autoSuspend);
    }
}
