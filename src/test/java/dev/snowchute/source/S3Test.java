package dev.snowchute.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.snowchute.Commands;
import dev.snowchute.Servers;
import dev.snowchute.flow.Inspection;
import dev.snowchute.flow.Inspector;
import dev.snowchute.flow.Workspace;
import dev.snowchute.plan.Choices;
import dev.snowchute.plan.ColumnType;
import dev.snowchute.plan.SourceFile;
import dev.snowchute.plan.Target;
import dev.snowchute.standin.LocalS3;
import dev.snowchute.work.Cancelled;
import dev.snowchute.work.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class S3Test {
    @TempDir
    Path home;

    private final Servers servers = new Servers();
    private Workspace workspace;

    @BeforeEach
    void start() {
        servers.s3.createBucket("private", false);
        servers.put("private", "day1/a.csv", "n\n1\n");
        servers.put("private", "day10/b.csv", "n\n2\n");
        workspace = new Workspace(Servers.offline(home));
        workspace.files().use(servers.keys());
    }

    @AfterEach
    void stop() {
        System.clearProperty("aws.sharedCredentialsFile");
        workspace.close();
        servers.close();
    }

    private Selection select(String address) {
        return workspace.files().select(List.of(address), false, Progress.silent());
    }

    @Test
    void aFolderIsNotAPrefix() {
        assertThat(select("s3://private/day1").files()).map(SourceFile::name).containsExactly("a.csv");
    }

    @Test
    void signsInByProfile() throws IOException {
        Path credentials = Files.writeString(
                home.resolve("credentials"),
                "[work]\naws_access_key_id = %s\naws_secret_access_key = %s\n"
                        .formatted(LocalS3.KEY_ID, LocalS3.SECRET));
        System.setProperty("aws.sharedCredentialsFile", credentials.toString());
        Commands commands = new Commands(Servers.offline(home));
        assertThat(commands.inspect("s3://private/day1/", "--endpoint-url", servers.s3.endpoint(), "--profile", "work")
                        .succeeded()
                        .rows())
                .hasSize(1);
        assertThat(commands.inspect("s3://private/day1/", "--endpoint-url", servers.s3.endpoint(), "--profile", "play")
                        .err())
                .contains("There is no AWS profile play");
    }

    @Test
    void previewsFromTheFirstBytesAndChecksAgainWithoutDownloading() {
        servers.put("private", "big.csv", "n,word\n" + "1,\"two\nlines\"\n".repeat(100_000) + "007,late\n");
        Inspector inspector = workspace.inspect(select("s3://private/big.csv"));
        Inspection preview = inspector.preview(Choices.NONE, Target.NONE);
        assertThat(preview.complete()).isFalse();
        assertThat(preview.findings().rejected()).isZero();
        assertThat(preview.plan().columns().get(0).type().family()).isEqualTo("integer");
        assertThat(inspector
                        .check(Choices.NONE, Target.NONE, Progress.silent())
                        .plan()
                        .columns()
                        .get(0)
                        .reason())
                .contains("007 on line 200002");

        servers.s3.close();
        Choices edited = Choices.NONE.editing("N", edit -> edit.typed(ColumnType.number(0)));
        assertThat(inspector
                        .check(edited, Target.NONE, Progress.silent())
                        .findings()
                        .rejected())
                .isEqualTo(1);
    }

    @Test
    void aFileThatChangesAfterItWasChosenIsNoticed() {
        Inspector inspector = workspace.inspect(select("s3://private/day1/a.csv"));
        servers.put("private", "day1/a.csv", "n\n9\n");
        assertThatThrownBy(() -> inspector.preview(Choices.NONE, Target.NONE))
                .hasMessageContaining("has changed since it was chosen");
    }

    @Test
    void aCancelledCheckStops() {
        servers.put("private", "big.csv", "n\n" + "1\n".repeat(500_000));
        Progress progress = Progress.silent();
        progress.cancel();
        assertThatThrownBy(() ->
                        workspace.inspect(select("s3://private/big.csv")).check(Choices.NONE, Target.NONE, progress))
                .isInstanceOf(Cancelled.class);
    }
}
