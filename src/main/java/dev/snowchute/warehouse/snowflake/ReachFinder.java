package dev.snowchute.warehouse.snowflake;

import dev.snowchute.plan.ObjectName;
import dev.snowchute.plan.Reach;
import dev.snowchute.plan.Route;
import dev.snowchute.plan.S3Address;
import dev.snowchute.plan.SourceFile;
import dev.snowchute.plan.Table;
import dev.snowchute.sql.Catalog;
import dev.snowchute.work.Progress;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.stream.Stream;

/** Tries the ways in which Snowflake might read a bucket: an existing stage, an integration, then no credentials. */
final class ReachFinder {
    private final Session session;
    private final ObjectName table;
    private final Progress progress;

    ReachFinder(Session session, ObjectName table, Progress progress) {
        this.session = session;
        this.table = table;
        this.progress = progress;
    }

    static List<Reach.Stage> stages(Session session) {
        Table stages = session.tryQuery(Catalog.STAGES).orElse(Table.EMPTY);
        return stages.rows().stream()
                .filter(row -> stages.cell(row, "url").startsWith(S3Address.SCHEME)
                        && !stages.cell(row, "type").contains("TEMPORARY"))
                .filter(row -> !stages.cell(row, "name").startsWith("SNOWCHUTE_"))
                .map(row -> new Reach.Stage(
                        new ObjectName(
                                stages.cell(row, "database_name"),
                                stages.cell(row, "schema_name"),
                                stages.cell(row, "name")),
                        stages.cell(row, "url")))
                .toList();
    }

    Reach find(List<SourceFile> files) {
        List<SourceFile> remote =
                files.stream().filter(file -> file.s3().isPresent()).toList();
        if (remote.isEmpty()) {
            return Reach.NOT_ASKED;
        }
        SourceFile probe = remote.stream()
                .filter(file -> Route.isPlainKey(file.s3().orElseThrow().key()))
                .findFirst()
                .orElse(remote.get(0));
        String bucket = probe.s3().orElseThrow().bucket();
        S3Address folder = S3Address.commonFolder(remote.stream()
                .map(file -> file.s3().orElseThrow())
                .filter(address -> address.bucket().equals(bucket))
                .toList());
        for (Reach.Stage stage : stages(session)) {
            if (folder.toString().startsWith(stage.url()) && sees(stage.name(), stage.url(), probe)) {
                return stage;
            }
        }
        return Stream.concat(integrations(folder), Stream.of(new Reach.PublicBucket()))
                .filter(reach -> works(reach, folder, probe))
                .findFirst()
                .orElse(new Reach.None("no stage or storage integration that the role may use reaches " + folder));
    }

    private Stream<Reach> integrations(S3Address folder) {
        return session.tryQuery(Catalog.INTEGRATIONS).orElse(Table.EMPTY).column("name").stream()
                .filter(name -> allows(name, folder))
                .map(Reach.Integration::new);
    }

    private boolean allows(String integration, S3Address folder) {
        Table described =
                session.tryQuery(Catalog.describeIntegration(integration)).orElse(Table.EMPTY);
        return described.rows().stream()
                .filter(row -> described.cell(row, "property").equals("STORAGE_ALLOWED_LOCATIONS"))
                .flatMap(row ->
                        Arrays.stream(described.cell(row, "property_value").split(",")))
                .anyMatch(allowed -> allowed.equals("*") || folder.toString().startsWith(allowed.strip()));
    }

    private boolean works(Reach reach, S3Address folder, SourceFile probe) {
        ObjectName stage = table.sibling("SNOWCHUTE_PROBE_"
                + UUID.randomUUID().toString().substring(0, 8).toUpperCase(Locale.ROOT));
        return session.tryQuery(Catalog.temporaryStage(stage, folder, reach)).isPresent()
                && sees(stage, folder.toString(), probe);
    }

    /** The very file must be there: a bucket of the same name may stand behind another endpoint. */
    private boolean sees(ObjectName stage, String url, SourceFile file) {
        progress.stopIfCancelled();
        Table listed = session.tryQuery(Catalog.list(stage, file.address().substring(url.length())))
                .orElse(Table.EMPTY);
        return listed.rows().stream()
                .anyMatch(row -> listed.cell(row, "name").endsWith(file.name())
                        && listed.cell(row, "size").equals(String.valueOf(file.size()))
                        && listed.cell(row, "md5")
                                .replace("\"", "")
                                .equals(file.version().replace("\"", "")));
    }
}
