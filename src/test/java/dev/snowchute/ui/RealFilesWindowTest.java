package dev.snowchute.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.snowchute.Commands;
import dev.snowchute.standin.LocalS3;
import dev.snowchute.task.Formats;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Public data sets through the window, from S3 into the stand-in. Run with -Dcorpus=FOLDER, a folder of CSV files. */
@EnabledIfSystemProperty(named = "corpus", matches = ".+")
class RealFilesWindowTest extends WindowTest {
    @ParameterizedTest
    @MethodSource("dev.snowchute.RealFilesTest#files")
    void loadsAsTheCheckPredicted(Path file) throws Exception {
        servers.s3.put("roastery", "real/" + file.getFileName(), Files.readAllBytes(file));
        Commands commands = servers.commands(home);
        boolean asksEncoding = commands.run("inspect", file, "--json")
                .each("questions", "kind")
                .contains("encoding");
        Commands.Result predicted =
                commands.inspect(file, asksEncoding ? List.of("--encoding", "windows-1252") : List.of());
        List<String> heldBack = predicted.each("rejected", "reason");
        assertThat(heldBack).allMatch(reason -> reason.contains("totals"));
        assertThat(predicted.status()).as(predicted.err()).isEqualTo(heldBack.isEmpty() ? 0 : 4);
        start(servers.environment(home));

        connectToS3(LocalS3.SECRET);
        user.see("roastery")
                .enter("#address", "s3://roastery/real/" + file.getFileName())
                .see("selected ·")
                .click("#next");
        if (asksEncoding) {
            user.click("#answer-windows-1252");
        }
        user.see("Checked every row");
        if (!heldBack.isEmpty()) {
            user.click("#skip-rejected");
        }
        user.click("#next");
        signIn();
        user.type("#table", "real")
                .click("#next")
                .see("it can be undone")
                .clickAfterReading("Load 1 file")
                .see("Loaded " + Formats.count(predicted.rows().size(), "row"));

        List<String> families = predicted.each("columns", "family");
        servers.snowflake.run("ALTER SESSION SET TIMEZONE = 'UTC'");
        assertThat(Commands.comparable(servers.snowflake.run("SELECT * FROM REAL"), families))
                .isEqualTo(Commands.comparable(predicted.rows(), families));
    }
}
