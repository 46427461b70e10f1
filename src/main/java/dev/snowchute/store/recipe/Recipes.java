package dev.snowchute.store.recipe;

import dev.snowchute.store.Home;
import dev.snowchute.store.json.JsonFile;
import dev.snowchute.store.json.VersionedJson;
import dev.snowchute.system.LocalPaths;
import dev.snowchute.task.Failure;
import dev.snowchute.task.Formats;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads and writes recipe files, and keeps the list of those that this computer has saved or opened. */
public final class Recipes {

    private static final VersionedJson<Known> LIST_FORMAT = new VersionedJson<>(Known.class);

    private final JsonFile<Known> known;
    private final Path folder;
    private final RememberedLoads remembered;

    record Known(List<String> recipes) {}

    public Recipes(Home home) {
        this.remembered = new RememberedLoads(home);
        this.folder = home.folder().resolve("recipes");
        this.known = new JsonFile<>(home.folder().resolve("recipes.json"), LIST_FORMAT, new Known(List.of()));
    }

    /** Returns the recipes that loads leave behind without being asked to. */
    public RememberedLoads remembered() {
        return remembered;
    }

    /** Returns the default path for a recipe of this name. */
    public Path defaultPath(String name) {
        return folder.resolve(name.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}_-]+", "_") + ".json");
    }

    public static SavedRecipe read(Path file) {
        return RecipeJson.read(JsonFile.text(file), file);
    }

    /** Returns the text that {@link #save} writes. */
    public static String json(SavedRecipe recipe) {
        return RecipeJson.write(recipe);
    }

    /** Saves a recipe. An existing file is replaced only if it is a recipe that this release can read. */
    public Path save(Path file, SavedRecipe recipe) {
        if (Files.exists(file)) {
            read(file.toAbsolutePath());
        }
        JsonFile.replace(file.toAbsolutePath(), json(recipe));
        remember(file);
        return file.toAbsolutePath();
    }

    public void remember(Path file) {
        known.update(before ->
                new Known(Stream.concat(Stream.of(LocalPaths.absolute(file).toString()), before.recipes().stream())
                        .distinct()
                        .toList()));
    }

    /** Returns the known recipes, the latest first, without those that are missing or unreadable. */
    public Map<Path, SavedRecipe> all() {
        Map<Path, SavedRecipe> all = new LinkedHashMap<>();
        known.read().recipes().stream()
                .map(Path::of)
                .forEach(file -> ifReadable(file).ifPresent(recipe -> all.put(file, recipe)));
        return all;
    }

    private static Optional<SavedRecipe> ifReadable(Path file) {
        try {
            return Optional.of(read(file));
        } catch (Failure e) {
            return Optional.empty();
        }
    }

    public static Path parsePath(String typed) {
        try {
            return Path.of(typed);
        } catch (InvalidPathException e) {
            throw new Failure(Formats.abbreviate(typed) + " is not a file's name.", "Choose another.", e);
        }
    }
}
