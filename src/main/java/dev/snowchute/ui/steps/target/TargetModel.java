package dev.snowchute.ui.steps.target;

import static dev.snowchute.ui.controls.Wording.say;

import dev.snowchute.app.change.TableSummary;
import dev.snowchute.app.connection.DestinationHandle;
import dev.snowchute.app.connection.PracticeHandle;
import dev.snowchute.app.connection.SnowflakeHandle;
import dev.snowchute.app.inspect.Inspection;
import dev.snowchute.app.inspect.Inspector;
import dev.snowchute.app.load.TargetResolver;
import dev.snowchute.model.EmptyText;
import dev.snowchute.model.account.S3Provider;
import dev.snowchute.model.file.BucketAddress;
import dev.snowchute.model.file.SourceFile;
import dev.snowchute.model.plan.Column;
import dev.snowchute.model.plan.ColumnOrigin;
import dev.snowchute.model.target.BucketAccess;
import dev.snowchute.model.target.Mode;
import dev.snowchute.model.target.Names;
import dev.snowchute.model.target.ObjectName;
import dev.snowchute.model.target.Staging;
import dev.snowchute.model.target.Target;
import dev.snowchute.model.target.WriteOptions;
import dev.snowchute.source.Selection;
import dev.snowchute.store.settings.UiStateStore;
import dev.snowchute.task.Failure;
import dev.snowchute.ui.connection.ConnectionModel;
import dev.snowchute.ui.state.Job;
import dev.snowchute.ui.state.TargetPreset;
import dev.snowchute.ui.state.Wizard;
import dev.snowchute.ui.state.WizardStep;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** What the user has entered about the target. */
final class TargetModel {
    enum DestinationChoice {
        PRACTICE,
        SNOWFLAKE,
        SQL_ONLY
    }

    final Wizard wizard;
    final ObjectProperty<DestinationChoice> destination = new SimpleObjectProperty<>(DestinationChoice.PRACTICE);
    final ConnectionModel connection;
    final NamesModel names;
    final ModeModel how = new ModeModel();
    final BucketAccessModel bucketAccess = new BucketAccessModel();
    final StringProperty keptStage = new SimpleStringProperty("");
    final StringProperty fileFormat = new SimpleStringProperty("");

    final Job confirming;

    private final Job resuming;
    private final Job recalling;
    private final Job remembering;
    private final TableWatcher watcher;
    private String suggested = "";
    private S3Provider provider = S3Provider.AMAZON;
    private boolean resumed;

    private @Nullable Path practiceFile;

    /** The target that is confirmed without a click once the form has settled, as the user has already chosen it. */
    private @Nullable TargetPreset leadingOn;

    TargetModel(Wizard wizard) {
        confirming = wizard.jobs().create();
        resuming = wizard.jobs().create();
        recalling = wizard.jobs().create();
        remembering = wizard.jobs().create();
        this.wizard = wizard;
        watcher = new TableWatcher(wizard, how);
        names = new NamesModel(this::suggestName, wizard.jobs());
        this.connection = new ConnectionModel(wizard.workspace(), wizard.jobs());
        connection.signedIn.addListener((source, before, now) -> {
            if (now.isPresent()) {
                fillPickers();
            } else if (destination.get() == DestinationChoice.SNOWFLAKE) {
                names.stopListing();
            }
        });
        Stream.of(names.listing, confirming)
                .forEach(job -> job.failure()
                        .addListener((source, before, now) -> now.ifPresent(failure -> {
                            connection.dropIfLost();
                            // Dropping the connection resets the form, which clears the message.
                            job.fail(failure);
                        })));
        destination.addListener((source, before, now) -> {
            bucketAccess.connected.set(now == DestinationChoice.SNOWFLAKE);
            names.all().forEach(field -> field.offer(List.of()));
            fillPickers();
        });
        names.all().forEach(field -> field.text.addListener((source, before, now) -> changed()));
        Stream.<ObservableValue<?>>of(
                        destination,
                        connection.signedIn,
                        keptStage,
                        fileFormat,
                        bucketAccess.way,
                        bucketAccess.name,
                        bucketAccess.url)
                .forEach(value -> value.addListener((source, before, now) -> changed()));
        Stream.<ObservableValue<?>>of(
                        destination,
                        names.table.text,
                        names.table.options,
                        names.listing.running(),
                        confirming.failure())
                .forEach(value -> value.addListener((source, before, now) -> lookAtTable()));
        how.values().forEach(value -> value.addListener((source, before, now) -> changed()));
        wizard.wantedMode()
                .addListener((source, before, now) -> now.ifPresent(mode -> {
                    how.take(mode);
                    confirm();
                }));
        // What these jobs fill in would cancel a confirmation. The test is deferred, as the end of one may start
        // another.
        Stream.<ObservableValue<?>>of(names.listing.running(), remembering.running(), connection.signedIn)
                .forEach(value -> value.addListener(
                        (source, before, now) -> wizard.jobs().ui().execute(this::leadOnIfSettled)));
        Stream.<ObservableValue<?>>of(how.mode, names.table.text, names.table.options)
                .forEach(value -> value.addListener((source, before, now) -> listEarlierFiles()));
        wizard.inspection()
                .addListener((source, before, now) ->
                        now.ifPresent(found -> how.columns.set(found.plan().loaded().stream()
                                .filter(column -> column.origin() != ColumnOrigin.LOADED_AT)
                                .map(Column::name)
                                .toList())));
    }

    /** A name that is not listed is taken for a new table's, unless the list may be incomplete or Review has objected. */
    private void lookAtTable() {
        if (names.listing.running().get() && (how.mode.get() != Mode.CREATE || names.table.isOffered())) {
            return;
        }
        try {
            if (names.table.isOffered() || confirming.failure().get().isPresent() || watcher.isLookingAt(tableName())) {
                chosenDestination()
                        .ifPresentOrElse(into -> watcher.lookAt(into, tableName()), () -> watcher.know(null));
            } else {
                boolean listed = destination.get() != DestinationChoice.SQL_ONLY
                        && names.listing.failure().get().isEmpty();
                watcher.know(listed ? TableSummary.NO_TABLE : null);
            }
        } catch (Failure e) {
            watcher.know(null);
        }
    }

    private void listEarlierFiles() {
        recalling.cancel();
        if (how.mode.get() != Mode.REPLACE_FILES || !names.table.isOffered()) {
            how.earlierFiles.set(List.of());
            return;
        }
        // A file that is not listed loses its tick, so the ticked ones stay until the new list comes.
        how.earlierFiles.set(how.superseded.get());
        Set<String> selected = wizard.inspection().get().stream()
                .flatMap(found -> found.plan().files().stream())
                .map(file -> file.rowSource().recordedName())
                .collect(Collectors.toSet());
        try {
            Target target = target(BucketAccess.NOT_ASKED);
            chosenDestination()
                    .ifPresent(into -> recalling.run(
                            "",
                            progress -> into.filesIn(target).stream()
                                    .filter(name -> !selected.contains(name))
                                    .toList(),
                            how.earlierFiles::set));
        } catch (Failure e) {
            // The form is incomplete, so there is nothing to list yet.
        }
    }

    void enter() {
        String bucket = bucket();
        Optional<TargetPreset> preset = wizard.takePreset();
        // A sample goes to the practice database. The last target is offered again for the next real files.
        boolean sample = wizard.workspace()
                .files()
                .isSample(wizard.inspector().selection().files().get(0));
        boolean first = !sample && !resumed;
        resumed = !sample;
        if (sample && preset.isPresent()) {
            destination.set(DestinationChoice.PRACTICE);
        }
        preset.ifPresent(this::startFrom);
        leadingOn = wizard.similarLoads().takeLeadOn() ? preset.orElse(null) : null;
        listEarlierFiles();
        lookAtTable();
        bucketAccess.setBucket(
                SourceFile.firstInBucket(wizard.inspector().selection().files()));
        how.mayDelete.set(bucket.isEmpty()
                || bucketAccess.inAzure.get()
                || !wizard.workspace().files().access().anonymous());
        connection.dropIfLost();
        SnowflakeHandle.reading(wizard.workspace(), wizard.inspector().selection())
                .filter(account -> !account.isLost() && connection.snowflake().isEmpty())
                .ifPresent(account ->
                        connection.signedIn.set(Optional.of(new ConnectionModel.SignedIn(account.account(), account))));
        suggestName();
        if (wizard.target().table().equals(ObjectName.NONE)) {
            changed();
        }
        fillPickers();
        Selection selection = wizard.inspector().selection();
        remembering.start("", (progress, ui) -> {
            Optional<BucketAccess> remembered = wizard.workspace().settings().bucketAccess(bucket);
            BucketAccess likely = wizard.workspace().files().likelyBucketAccess(selection);
            S3Provider holder = wizard.workspace().files().provider(selection);
            ui.execute(() -> {
                provider = holder;
                bucketAccess.startFrom(remembered.orElse(likely));
            });
        });
        connection.load(all -> {
            all.stream()
                    .filter(account -> leadingOn != null
                            && account.name().equals(leadingOn.connection())
                            && connection.snowflake().isEmpty())
                    .findFirst()
                    .ifPresent(connection::signInIfPossible);
            if (first
                    && how.mode.get() == Mode.CREATE
                    && preset.filter(TargetPreset::namesTable).isEmpty()) {
                resuming.run(
                        "",
                        progress -> wizard.workspace().uiState().read().target(),
                        last -> resume(last, !all.isEmpty()));
            }
        });
    }

    private void leadOnIfSettled() {
        TargetPreset preset = leadingOn;
        if (preset == null
                || names.listing.running().get()
                || remembering.running().get()) {
            return;
        }
        boolean inSnowflake = destination.get() == DestinationChoice.SNOWFLAKE;
        if (inSnowflake && connection.signedIn.get().isEmpty()) {
            return;
        }
        leadingOn = null;
        boolean asChosen = inSnowflake
                ? connection
                        .signedIn
                        .get()
                        .filter(in -> in.account().name().equals(preset.connection()))
                        .isPresent()
                : destination.get() == DestinationChoice.PRACTICE
                        && preset.connection().isEmpty();
        if (asChosen && wizard.navigation().page().get() == WizardStep.TARGET) {
            confirm();
        }
    }

    private void resume(UiStateStore.LastTarget last, boolean hasConnections) {
        DestinationChoice usual = hasConnections ? DestinationChoice.SNOWFLAKE : DestinationChoice.PRACTICE;

        DestinationChoice chosen = last.destination().equals("SQL_ONLY") ? DestinationChoice.SQL_ONLY : usual;
        if (connection.snowflake().isEmpty() && !last.destination().isEmpty()) {
            connection.prefer(last.connection());
            names.resume(last);
        }
        destination.set(chosen);
    }

    private void startFrom(TargetPreset preset) {
        Target target = preset.target();
        how.reset(target.mode());
        if (target.mode() == Mode.UPDATE) {
            how.keys.set(target.writeOptions().keys());
        }
        if (target.mode() == Mode.CREATE) {
            // Other files must not land in the last table merely because it is still filled in.
            names.table.text.set("");
            practiceFile = null;
        }
        if (preset.namesTable()) {
            boolean usual = preset.practice().isEmpty()
                    || Path.of(preset.practice())
                            .equals(PracticeHandle.of(wizard.workspace(), null).file());
            practiceFile = usual ? null : Path.of(preset.practice());
            connection.prefer(preset.connection());
            destination.set(preset.connection().isEmpty() ? DestinationChoice.PRACTICE : DestinationChoice.SNOWFLAKE);
            names.insistOn(target);
            Staging staging = target.staging();
            keptStage.set(staging.namesStage() ? staging.stage().toString() : "");
            fileFormat.set(staging.namesFormat() ? staging.format().toString() : "");
            bucketAccess.bucket.set(bucket());
            preset.bucketAccess().ifPresent(bucketAccess::insistOn);
        }
    }

    private String bucket() {
        return SourceFile.firstInBucket(wizard.inspector().selection().files())
                .map(BucketAddress::bucket)
                .orElse("");
    }

    void nameTable(String typed) {
        if (!typed.equals(names.table.text.get())) {
            names.table.text.set(typed);
            how.tableNamed(names.table.isOffered());
        }
    }

    /** Suggests a table name. It replaces only an empty name or its own earlier suggestion. */
    private void suggestName() {
        if (names.table.text.get().isEmpty()
                || (names.table.text.get().equals(suggested) && how.mode.get() == Mode.CREATE)) {
            String name = wizard.inspection()
                    .get()
                    .map(Inspection::suggestedTableName)
                    .orElse("");
            suggested = Names.claimUnique(name, new HashSet<>(names.table.options.get()));
            names.table.text.set(suggested);
        }
    }

    private void fillPickers() {
        names.stopListing();
        if (destination.get() == DestinationChoice.PRACTICE) {
            Path file = practiceFile;
            names.listTables(() -> PracticeHandle.of(wizard.workspace(), file));
        } else if (destination.get() == DestinationChoice.SNOWFLAKE) {
            connection.snowflake().ifPresent(names::listIn);
        }
    }

    /** Passes the form to the wizard, so that the SQL pane follows the user's typing. */
    private void changed() {
        wizard.navigation().invalidateAfter(WizardStep.TARGET);
        confirming.cancel();
        try {
            Target before = wizard.target();
            Target now =
                    target(bucketAccess.stated().map(way -> way.at(provider)).orElse(before.bucketAccess()));
            boolean same = before.table().equals(now.table()) && before.mode() == now.mode();
            wizard.setTarget(same ? now.withState(before.state(), before.loadedFiles()) : now);
            announce(wizard.target());
        } catch (Failure e) {
            // The form is incomplete. Pressing Review reports what is missing.
        }
    }

    private ObjectName tableName() {
        return destination.get() == DestinationChoice.PRACTICE
                ? ObjectName.unqualified(names.table.name())
                : new ObjectName(names.database.name(), names.schema.name(), names.table.name());
    }

    private Target target(BucketAccess way) {
        boolean practice = destination.get() == DestinationChoice.PRACTICE;
        WriteOptions writeOptions = how.writeOptions();
        return Target.of(
                tableName(),
                destination.get() == DestinationChoice.SQL_ONLY
                        ? new WriteOptions(
                                writeOptions.mode(),
                                writeOptions.keys(),
                                writeOptions.superseded(),
                                writeOptions.range(),
                                false)
                        : writeOptions,
                practice ? null : names.role.name(),
                practice ? null : names.warehouse.name(),
                way,
                practice ? Staging.TEMPORARY : Staging.named(keptStage.get(), fileFormat.get()));
    }

    /** Resolves the entered target against the destination, then moves on to Review. */
    void confirm() {
        try {
            Optional<DestinationHandle> into = chosenDestination();
            Optional<BucketAccess> stated = bucketAccess.stated();
            Target asked = target(stated.orElse(BucketAccess.NOT_ASKED));
            if (asked.mode() == Mode.UPDATE && asked.writeOptions().keys().isEmpty()) {
                throw new Failure(say("target.needsKey"), say("target.needsKey.remedy"));
            }
            Inspector inspector = wizard.inspector();
            String bucket = bucket();
            confirming.run(
                    say("target.looking"),
                    progress -> {
                        if (into.isPresent()) {
                            return into.get().resolve(asked, stated.isEmpty() || bucket.isEmpty(), inspector, progress);
                        }
                        if (!bucket.isEmpty()) {
                            wizard.workspace().settings().setBucketAccess(bucket, asked.bucketAccess());
                        }
                        return TargetResolver.unconnected(asked, inspector);
                    },
                    target -> review(into, target));
        } catch (Failure e) {
            confirming.fail(e);
        }
    }

    private Optional<DestinationHandle> chosenDestination() {
        DestinationChoice chosen = destination.get();
        if (chosen == DestinationChoice.SNOWFLAKE && connection.snowflake().isEmpty()) {
            throw new Failure(say("common.notSignedIn"), say("target.signInFirst"));
        }
        if (names.table.name().isEmpty()
                || (chosen != DestinationChoice.PRACTICE && !tableName().isQualified())) {
            throw new Failure(
                    say("target.incomplete"),
                    chosen == DestinationChoice.PRACTICE
                            ? say("target.incomplete.practice")
                            : say("target.incomplete.snowflake"));
        }
        return switch (chosen) {
            case PRACTICE -> Optional.of(PracticeHandle.of(wizard.workspace(), practiceFile));
            case SNOWFLAKE -> connection.snowflake().map(DestinationHandle.class::cast);
            case SQL_ONLY -> Optional.empty();
        };
    }

    private void announce(Target target) {
        Map<String, String> facts = new LinkedHashMap<>();
        switch (destination.get()) {
            case PRACTICE ->
                facts.put(
                        say("window.target"),
                        practiceFile == null ? say("common.practice") : String.valueOf(practiceFile.getFileName()));
            case SNOWFLAKE ->
                facts.put(
                        say("common.account"),
                        connection
                                .signedIn
                                .get()
                                .map(now -> now.account().identifier())
                                .orElse(""));
            case SQL_ONLY -> facts.put(say("window.target"), say("window.target.sqlOnly"));
        }
        facts.put(say("common.role"), EmptyText.ifNull(target.role()));
        facts.put(say("common.warehouse"), EmptyText.ifNull(target.warehouse()));
        facts.put(
                say("common.schema"),
                Stream.of(target.table().database(), target.table().schema())
                        .filter(Objects::nonNull)
                        .collect(Collectors.joining(".")));
        facts.put(say("common.table"), target.table().name());
        facts.values().removeIf(String::isEmpty);
        wizard.setTargetLabels(facts);
    }

    private void review(Optional<DestinationHandle> into, Target target) {
        announce(target);
        wizard.review(into, target);
        if (destination.get() != DestinationChoice.PRACTICE) {
            UiStateStore.LastTarget last = new UiStateStore.LastTarget(
                    destination.get().name(),
                    connection.signedIn.get().map(in -> in.account().name()).orElse(""),
                    EmptyText.ifNull(target.role()),
                    EmptyText.ifNull(target.warehouse()),
                    EmptyText.ifNull(target.table().database()),
                    EmptyText.ifNull(target.table().schema()));
            wizard.preferences().remember(uiState -> uiState.setTarget(last));
        }
        if (destination.get() == DestinationChoice.PRACTICE
                && wizard.inspector().isTooLarge()) {
            // Every row has to come to this computer anyway.
            wizard.checkHere();
        }
    }
}
