package dev.snowchute.sql;

import static java.util.Objects.requireNonNull;

import dev.snowchute.plan.Choices;
import dev.snowchute.plan.Figure;
import dev.snowchute.plan.FileTally;
import dev.snowchute.plan.Ledger;
import dev.snowchute.plan.LoadPlan;
import dev.snowchute.plan.ObjectName;
import dev.snowchute.plan.Question;
import dev.snowchute.plan.Route;
import dev.snowchute.plan.Sizing;
import dev.snowchute.plan.SourceFile;
import dev.snowchute.plan.Target;
import dev.snowchute.sql.Step.Kind;
import dev.snowchute.work.Words;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Turns a plan into the script that loads it. The rows first prove themselves in a table that is ours; only then does
 * an existing table change. DDL commits any open transaction, so all of it comes before BEGIN.
 */
public final class LoadScript {
    /** How the name of a trial table starts. */
    public static final String TRIAL = "SNOWCHUTE_TRIAL_";

    private final LoadPlan plan;
    private final Target target;
    private final ObjectName table;
    private final ObjectName trial;
    private final List<Route> routes;
    private final List<Figure> figures;
    private final Delivery delivery;
    private final Feed feed;
    private final List<Step> steps = new ArrayList<>();

    private LoadScript(LoadPlan plan, List<Route> routes, List<Figure> figures, Delivery delivery) {
        this.plan = plan;
        this.target = plan.target();
        this.table = target.table();
        this.trial = table.sibling(TRIAL + delivery.attempt());
        this.routes = routes;
        this.figures = figures;
        this.delivery = delivery;
        this.feed = new Feed(plan, routes, delivery, isChecked());
    }

    /** Writes the script. Without {@code figures}, the rows have not all been checked, and it checks them itself. */
    public static Script of(LoadPlan plan, List<Route> routes, List<Figure> figures, Delivery delivery) {
        return new LoadScript(plan, routes, figures, delivery).write();
    }

    private boolean isChecked() {
        return !figures.isEmpty();
    }

    private Script write() {
        steps.addAll(SessionSql.opening(plan));
        steps.addAll(feed.preparation);
        Optional<Step> resize = resize();
        resize.ifPresent(steps::add);
        ObjectName copiedInto = switch (target.mode()) {
            case CREATE -> create();
            case APPEND -> copyInPlace(List.of());
            case REPLACE -> copyInPlace(RemovalSql.all(table));
            case REPLACE_FILES -> copyInPlace(RemovalSql.ofFiles(plan));
            case UPDATE -> update();
            case REBUILD -> rebuild();
        };
        resize.ifPresent(step -> steps.add(Step.of(
                Kind.RESIZE, "Put the size back. If the script stops before this, run it by hand.", step.undo())));
        steps.addAll(feed.cleanUp);
        steps.add(Step.of(Kind.LOOK, "A look at the table.", "SELECT * FROM " + table + " LIMIT 100"));
        steps.add(Step.of(
                Kind.HISTORY,
                "What Snowflake recorded for this load.",
                Catalog.latestLoads(copiedInto, feed.files().size())));
        if (copiedInto.equals(trial)) {
            // Only now, as a table's history goes with it.
            endTrial();
        }
        return new Script(title(), remarks(), List.copyOf(steps), feed.parts);
    }

    private Optional<Step> resize() {
        Sizing sizing = target.sizing();
        return sizing.used()
                .filter(size -> sizing.resizes())
                .map(size -> Step.of(
                                Kind.RESIZE,
                                "Resize the warehouse for this load. Whatever else runs on it is billed at that size too.",
                                AccountSql.resize(target.warehouse(), size) + " WAIT_FOR_COMPLETION = TRUE")
                        .undoneBy(AccountSql.resize(target.warehouse(), requireNonNull(sizing.found()))));
    }

    private ObjectName create() {
        steps.add(TableSql.create(plan, delivery.attempt()));
        begin();
        steps.addAll(feed.copies(table.toString(), "Load", file -> false));
        prove(table, false);
        seal(table);
        commit();
        return table;
    }

    /** The real COPY goes into the table itself, so that its history and load metadata are its own. */
    private ObjectName copyInPlace(List<Step> removal) {
        boolean forces = routes.stream().map(Route::tally).anyMatch(this::isWantedAgain);
        if (removal.isEmpty() && !feed.files().isEmpty() && (forces || !feed.parts.isEmpty())) {
            steps.add(notRunBefore(forces));
        }
        if (!delivery.brief()) {
            tryOut();
        }
        steps.addAll(TableSql.addColumns(plan));
        begin();
        steps.addAll(removal);
        String into = table + " " + Sql.list(TableSql.names(plan.loaded()));
        for (Step copy : feed.copies(into, "Load", file -> !removal.isEmpty() || isWantedAgain(file))) {
            steps.add(copy);
            if (!delivery.brief()) {
                steps.add(ProofSql.countsOf(copy, isChecked()));
            }
        }
        commit();
        if (!delivery.brief()) {
            endTrial();
        }
        return table;
    }

    private ObjectName update() {
        tryOut();
        // A draft may not have its key yet.
        if (!plan.keys().isEmpty()) {
            steps.add(RemovalSql.soundKeys(plan, trial));
            steps.add(RemovalSql.countMatches(plan, trial));
            steps.addAll(TableSql.addColumns(plan));
            begin();
            steps.add(RemovalSql.merge(plan, trial));
            commit();
        }
        return trial;
    }

    private ObjectName rebuild() {
        tryOut();
        seal(trial);
        steps.add(TableSql.mustBeOurs(table));
        steps.add(RemovalSql.countAll(table));
        identify();
        steps.add(TableSql.rebuild(table, trial, delivery.attempt()));
        return trial;
    }

    private void tryOut() {
        boolean likeTarget = !target.mode().definesColumns() && !target.state().exists();
        steps.addAll(TableSql.trial(plan, trial, likeTarget));
        steps.addAll(feed.copies(trial.toString(), "Try", file -> false));
        prove(trial, likeTarget);
    }

    private void endTrial() {
        steps.add(Step.of(Kind.CLEAN_UP, "The trial is over.", TableSql.drop(trial)));
    }

    private void prove(ObjectName ours, boolean cast) {
        if (delivery.brief()) {
            return;
        }
        if (isChecked()) {
            steps.addAll(ProofSql.compare(ours, figures, cast));
        } else if (!feed.texts.isEmpty()) {
            steps.add(TextTable.sameAs(feed.texts, ours, cast));
        }
    }

    private void seal(ObjectName ours) {
        if (!delivery.brief()) {
            steps.add(ProofSql.seal(ours));
        }
    }

    private void begin() {
        steps.add(SessionSql.BEGIN);
        identify();
    }

    private void identify() {
        if (!delivery.brief()) {
            steps.add(SessionSql.IDENTIFY);
        }
    }

    private void commit() {
        steps.add(Step.of(Kind.COMMIT, "Keep the rows.", "COMMIT"));
    }

    /** Whether Snowflake might skip a file whose rows are wanted. With no connection, that may be any. */
    private boolean isWantedAgain(FileTally tally) {
        SourceFile file = tally.file().source();
        return target.state().exists()
                ? target.ledger().wasRemoved(file, tally.fingerprint())
                        || target.ledger()
                                        .judge(file, Ledger.fingerprintOf(tally))
                                        .standing()
                                != Ledger.Standing.NEW
                : Stream.of(Question.Kind.LOADED_FILES, Question.Kind.UNCERTAIN_FILES)
                        .anyMatch(kind -> plan.choices().answered(kind, Choices.APPEND));
    }

    /** FORCE, or uploading a part afresh, gets past Snowflake's own guard against a second run. All files commit together, so one will do. */
    private Step notRunBefore(boolean forces) {
        // Snowflake's own clock, where it could be asked.
        Instant since = target.state().exists()
                ? target.ledger().lastRecorded().plusMillis(1)
                : forces ? delivery.written() : Instant.EPOCH;
        List<String> files = feed.files();
        return new Guard()
                .when("COUNT(*) > 0", "These files have already been loaded.")
                .over(
                        Catalog.historyOf(table) + "\n    AND ENDSWITH('/' || FILE_NAME, "
                                + Sql.literal(files.get(files.size() - 1).replaceFirst("^/?", "/"))
                                + ")\n    AND LAST_LOAD_TIME >= TO_TIMESTAMP_TZ(" + Sql.literal(Catalog.iso(since))
                                + ", " + Catalog.ISO + ")",
                        "Confirm that this script has not run before.");
    }

    private String title() {
        long accepted =
                routes.stream().mapToLong(route -> route.tally().accepted()).sum();
        long rejected =
                routes.stream().mapToLong(route -> route.tally().rejected()).sum();
        String rows = (isChecked() ? Words.count(accepted, "row") + " from " : "the rows of ")
                + Words.count(routes.size(), "file");
        return target.mode().action(table, rows)
                + (rejected == 0 ? "." : ", leaving out " + Words.count(rejected, "rejected row") + ".");
    }

    private List<String> remarks() {
        List<String> remarks = new ArrayList<>(feed.remarks);
        if (target.warehouse().isEmpty()) {
            remarks.add("No warehouse is named, so the session's own is used.");
        }
        if (delivery.brief()) {
            remarks.add("This is the short form: it does not compare the loaded rows with the check.");
        }
        if (target.intent().deleteSources()) {
            remarks.add("The script deletes no file. Snowchute does that itself, after the commit.");
        }
        return List.copyOf(remarks);
    }
}
