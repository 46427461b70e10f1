package dev.snowchute.work;

import static java.util.Objects.requireNonNullElse;

/** Which Snowchute this is. */
public final class Release {
    private Release() {}

    public static String name() {
        return "Snowchute " + requireNonNullElse(Release.class.getPackage().getImplementationVersion(), "(unpackaged)");
    }

    public static String platform() {
        return "Java " + Runtime.version() + " on " + System.getProperty("os.name") + " "
                + System.getProperty("os.arch");
    }
}
