import dev.snowchute.Main;
import java.util.stream.Stream;

/** The wizard's entry point in an installed app. A file manager passes bare paths, which mean {@code open FILE...}. */
public final class WizardLauncher {
    private WizardLauncher() {}

    public static void main(String[] files) {
        Stream<String> command = files.length == 0 ? Stream.empty() : Stream.of("open");
        Main.main(Stream.concat(command, Stream.of(files)).toArray(String[]::new));
    }
}
