package dev.snowchute.ui.steps.files;

import static dev.snowchute.ui.controls.Wording.counted;
import static dev.snowchute.ui.controls.Wording.say;
import static java.util.Objects.requireNonNull;

import dev.snowchute.app.batch.Batch;
import dev.snowchute.app.batch.BatchRecipeRun;
import dev.snowchute.app.files.FileAccess;
import dev.snowchute.app.recipe.PendingLoads;
import dev.snowchute.app.recipe.RecipeRun;
import dev.snowchute.model.file.Location;
import dev.snowchute.model.file.S3Address;
import dev.snowchute.model.file.SourceFile;
import dev.snowchute.source.ListingEntry;
import dev.snowchute.source.Locations;
import dev.snowchute.source.SampleFile;
import dev.snowchute.source.Selection;
import dev.snowchute.source.paste.Pasted;
import dev.snowchute.source.stdin.StdinAddress;
import dev.snowchute.source.zip.ZipAddress;
import dev.snowchute.store.recipe.BatchRecipe;
import dev.snowchute.store.recipe.Recipe;
import dev.snowchute.store.recipe.Recipes;
import dev.snowchute.store.recipe.SavedRecipe;
import dev.snowchute.task.Failure;
import dev.snowchute.task.Formats;
import dev.snowchute.task.Progress;
import dev.snowchute.ui.state.Job;
import dev.snowchute.ui.state.Wizard;
import dev.snowchute.ui.state.WizardStep;
import java.io.File;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** A listing, and the files that are selected from it. */
final class FilesModel {
    private static final Comparator<ListingEntry> FOLDERS_FIRST = Comparator.comparing(
                    (ListingEntry entry) -> !entry.isFolder())
            .thenComparing(ListingEntry::name, String.CASE_INSENSITIVE_ORDER);

    final StringProperty address = new SimpleStringProperty("");
    final StringProperty filter = new SimpleStringProperty("");
    final BooleanProperty browsing = new SimpleBooleanProperty();
    final BooleanProperty inStages = new SimpleBooleanProperty();
    final BooleanProperty subfolders = new SimpleBooleanProperty();
    final ObservableList<ListingEntry> entries = FXCollections.observableArrayList();
    final ObjectProperty<List<ListingEntry>> trail = new SimpleObjectProperty<>(List.of());
    final ObjectProperty<Selection> selection = new SimpleObjectProperty<>(Selection.NONE);

    /** What an address, a drop or "whole folder" matched. It is the selection while no line is highlighted. */
    final ObjectProperty<Selection> matches = new SimpleObjectProperty<>(Selection.NONE);

    final LoadedMarksModel loadedMarks;
    final Job listing;
    private final Job opening;
    final Job selecting;

    private final Wizard wizard;
    private final FileAccess files;
    private List<ListingEntry> highlighted = List.of();
    private Runnable again = this::browseBuckets;
    private boolean advanceWhenSelected;
    private String goneTo = "";

    FilesModel(Wizard wizard) {
        listing = wizard.jobs().create();
        opening = wizard.jobs().create();
        selecting = wizard.jobs().create();
        this.wizard = wizard;
        this.files = wizard.workspace().files();
        this.loadedMarks = new LoadedMarksModel(wizard.workspace(), wizard.jobs());
        wizard.undone().addListener((source, before, now) -> loadedMarks.refresh());
        selection.addListener((source, before, now) -> wizard.navigation().invalidateAfter(WizardStep.FILES));
        filter.addListener((source, before, now) -> {
            if (highlighted.isEmpty()) {
                highlight(highlighted);
            }
        });
        subfolders.addListener((source, before, now) -> {
            if (highlighted.isEmpty()) {
                again.run();
            } else {
                highlight(highlighted);
            }
        });
    }

    void home() {
        listing.cancel();
        clear();
        address.set("");
        browsing.set(false);
        inStages.set(false);
    }

    void browseBuckets() {
        open(S3Address.BUCKETS);
    }

    /** Lists the same place again, as after a change of credentials. */
    void refresh() {
        again.run();
    }

    /** Goes to the typed address or, if its files have already been found, previews them. */
    void goOrAdvance() {
        if (address.get().equals(goneTo) && !matches.get().files().isEmpty()) {
            advance();
        } else {
            go();
        }
    }

    /** Goes to the typed address, which may be a folder, a file or a wildcard. */
    void go() {
        if (address.get().isBlank()) {
            return;
        }
        goTo(Locations.parse(address.get().strip()));
    }

    void goTo(Location location) {
        show(location);
        goneTo = address.get();
        String typed = goneTo.strip();
        if (awaitsSignIn(location)) {
            return;
        }
        if (location.hasWildcard() || !location.canBeListed()) {
            match(
                    Locations.folderOf(location),
                    progress -> files.selectLocations(List.of(location), subfolders.get(), progress));
            return;
        }
        begin(this::go);
        listing.start(say("files.lookingFor", location.address()), (progress, ui) -> {
            Optional<SourceFile> file;
            try {
                file = files.find(location);
            } catch (Failure refusal) {
                // S3 may refuse to say whether a key exists, and still list a folder of that name.
                if (!listsAny(location, progress, ui)) {
                    throw refusal;
                }
                return;
            }
            ui.execute(() -> {
                if (file.isPresent()) {
                    match(
                            Locations.folderOf(location),
                            later -> files.selectLocations(List.of(location), false, later));
                } else {
                    open(typed);
                }
            });
        });
    }

    /** Puts a location in the address bar as it is printed, which is without any token. One that cannot be read stays, to be corrected. */
    private void show(Location location) {
        if (Locations.isKnown(location)) {
            address.set(location.address());
        }
    }

    /** Shows the sign-in form if a stage's address needs it, and returns whether it does. Signing in then opens that
     * address.
     */
    private boolean awaitsSignIn(Location wanted) {
        inStages.set(wanted.needsSnowflakeSignIn());
        boolean waits = files.awaitsSignIn(wanted);
        if (waits) {
            listing.cancel();
            clear();
            browsing.set(false);
        }
        return waits;
    }

    /** Opens an entry: a folder or a zip is listed, and any other file is previewed. */
    void activate(ListingEntry entry) {
        SourceFile file = entry.file();
        if (file == null) {
            open(entry.location());
        } else {
            opening.run("", progress -> files.isArchive(file), zip -> {
                if (zip) {
                    open(new ZipAddress(file.location(), ""));
                } else {
                    advance();
                }
            });
        }
    }

    void open(String typed) {
        open(typed, Locations.parse(typed));
    }

    void open(Location folder) {
        open(folder.address(), folder);
    }

    private void open(String shown, Location folder) {
        address.set(shown);
        if (!folder.canBeListed() && !folder.isInZip()) {
            go();
            return;
        }
        if (awaitsSignIn(folder)) {
            return;
        }
        begin(() -> open(shown, folder));
        listing.start(say("files.listing"), (progress, ui) -> list(folder, progress, ui));
    }

    private boolean listsAny(Location folder, Progress progress, Executor ui) {
        try {
            return list(folder, progress, ui) > 0;
        } catch (Failure e) {
            return false;
        }
    }

    /** Shows a folder's entries as they arrive, and returns their number. */
    private long list(Location folder, Progress progress, Executor ui) {
        List<ListingEntry> path = files.trail(folder);
        ui.execute(() -> trail.set(path));
        AtomicLong count = new AtomicLong();
        files.list(folder, progress, page -> {
            List<ListingEntry> sorted = page.stream().sorted(FOLDERS_FIRST).toList();
            ui.execute(() -> entries.addAll(sorted));
            progress.report(say("files.listedSoFar", Formats.number(count.addAndGet(page.size()))), Progress.UNKNOWN);
        });
        return count.get();
    }

    void wholeFolder() {
        narrowTo(List.of(trail.get().get(trail.get().size() - 1)));
    }

    /** Lists just the files of these lines, all of which are then selected. */
    void narrowTo(List<ListingEntry> lines) {
        match(
                trail.get().get(trail.get().size() - 1).location(),
                progress -> files.selectEntries(lines, subfolders.get(), progress));
    }

    void chooseLocal(List<File> chosen) {
        inStages.set(false);
        List<String> paths = chosen.stream().map(File::getAbsolutePath).toList();
        address.set(paths.size() == 1 ? paths.get(0) : "");
        match(
                Locations.folderOf(Locations.parse(paths.get(0))),
                progress -> files.select(paths, subfolders.get(), progress));
    }

    void preview(List<String> addresses) {
        address.set(addresses.get(0));
        Location first = Locations.parse(addresses.get(0));
        show(first);
        if (!awaitsSignIn(first)) {
            match(Locations.folderOf(first), progress -> files.select(addresses, false, progress));
            advanceWhenSelected = true;
        }
    }

    void openSample(SampleFile sample) {
        openAtOnce(progress -> files.sample(sample));
    }

    void openPasted(Pasted.Table table) {
        home();
        openAtOnce(progress -> files.paste(table));
    }

    private void openAtOnce(Function<Progress, Selection> finding) {
        selecting.run("", finding, found -> {
            selection.set(found);
            wizard.open(found);
        });
    }

    private void match(Location folder, Function<Progress, Selection> finding) {
        begin(() -> match(folder, finding));
        listing.start(say("common.findingFiles"), (progress, ui) -> {
            List<ListingEntry> path = files.trail(folder);
            ui.execute(() -> trail.set(path));
            Selection found = finding.apply(progress);
            String top = path.get(path.size() - 1).address();
            List<ListingEntry> lines = found.files().stream()
                    .map(file -> new ListingEntry(file.location(), below(top, file), file))
                    .toList();
            ui.execute(() -> {
                entries.setAll(lines);
                matches.set(found);
                select(listedMatches());
            });
        });
    }

    private static String below(String folder, SourceFile file) {
        if (!file.location().canBeListed()) {
            return file.location() instanceof ZipAddress inZip ? inZip.path() : file.name();
        }
        return file.address().startsWith(folder) && !file.address().equals(folder)
                ? file.address().substring(folder.length()).replaceFirst("^[/\\\\]", "")
                : file.name();
    }

    private void begin(Runnable repeat) {
        again = repeat;
        loadedMarks.refresh();
        clear();
        browsing.set(true);
    }

    private void clear() {
        advanceWhenSelected = false;
        matches.set(Selection.NONE);
        entries.clear();
        highlight(List.of());
    }

    void highlight(List<ListingEntry> lines) {
        highlighted = lines;
        if (lines.isEmpty()) {
            selecting.cancel();
            selection.set(listedMatches());
        } else {
            boolean deep = subfolders.get();
            selection.set(Selection.NONE);
            selecting.run(say("files.counting"), progress -> files.selectEntries(lines, deep, progress), this::select);
        }
    }

    boolean passesFilter(ListingEntry entry) {
        return entry.name().toLowerCase(Locale.ROOT).contains(filter.get().toLowerCase(Locale.ROOT));
    }

    /** Returns the matches that the filter shows. A hidden one is not loaded. */
    private Selection listedMatches() {
        Selection all = matches.get();
        return all.files().isEmpty() || filter.get().isEmpty()
                ? all
                : all.with(entries.stream()
                        .filter(this::passesFilter)
                        .map(entry -> requireNonNull(entry.file()))
                        .toList());
    }

    private void select(Selection found) {
        selection.set(found);
        if (advanceWhenSelected && !found.files().isEmpty()) {
            wizard.open(found);
        }
        advanceWhenSelected = false;
    }

    void advance() {
        Selection chosen = selection.get();
        if (wizard.continues(chosen)) {
            // The user may have mended the file since its last preview.
            selecting.run(say("files.lookingForChanges"), progress -> files.current(chosen, progress), current -> {
                advanceWhenSelected = true;
                select(current);
            });
        } else if (!chosen.files().isEmpty()) {
            wizard.open(chosen);
        } else if (selecting.running().get()) {
            advanceWhenSelected = true;
        } else {
            selecting.fail(new Failure(say("files.noneSelected"), howToSelect()));
        }
    }

    private String howToSelect() {
        if (!highlighted.isEmpty()) {
            return say("files.noneSelected.emptyFolder");
        }
        return entries.stream().anyMatch(entry -> !entry.isFolder())
                ? say("files.noneSelected.listed", say("files.wholeFolder"))
                : say("files.noneSelected.remedy");
    }

    static String summary(Selection selection) {
        int count = selection.files().size();
        if (count == 0) {
            return say("files.selection.none");
        }
        int hidden = selection.leftOut().size();
        int archived = selection.archived().size();
        return say("files.selection.size", counted("count.file", count), Formats.size(selection.bytes()))
                + (count == 1 ? "" : " · " + say("files.selection.average", Formats.size(selection.bytes() / count)))
                + (hidden == 0 ? "" : " · " + counted("files.selection.leftOut", hidden))
                + (archived == 0 ? "" : " · " + counted("files.selection.archived", archived));
    }

    void openRecipe(Path file) {
        selecting.start(say("files.recipe.finding"), (progress, ui) -> {
            SavedRecipe saved = Recipes.read(file);
            BatchRecipeRun several = saved instanceof BatchRecipe batch ? new BatchRecipeRun(file, batch) : null;
            RecipeRun recipeRun = several == null ? new RecipeRun(file, (Recipe) saved) : several.shared();
            wizard.workspace().recipes().remember(file);
            String pattern = recipeRun.files().toString();
            Location location = Locations.parse(pattern);
            if (location instanceof StdinAddress) {
                throw new Failure(say("files.recipe.readsInput"), say("files.recipe.readsInput.remedy"));
            }
            if (files.awaitsSignIn(location)) {
                // Once its files are listed, Preview offers the recipe.
                ui.execute(() -> {
                    address.set(pattern);
                    go();
                });
                return;
            }
            recipeRun.signIn(files);
            Selection matching = files.matching(recipeRun.files(), progress);
            if (matching.files().isEmpty()) {
                throw new Failure(say("files.recipe.noMatch", pattern), say("files.recipe.noMatch.remedy"));
            }
            if (several != null) {
                Batch next = several.nextLoads(matching, wizard.workspace(), progress);
                ui.execute(() -> {
                    selection.set(matching);
                    wizard.tables().follow(next);
                });
                return;
            }
            Selection found = PendingLoads.nextOf(recipeRun, matching, wizard.workspace());
            ui.execute(() -> {
                selection.set(found);
                wizard.follow(recipeRun, found);
            });
        });
    }
}
