package dev.snowchute;

import dev.snowchute.app.recipe.RecipeRun;
import dev.snowchute.store.recipe.Recipe;
import dev.snowchute.store.recipe.Recipes;
import java.nio.file.Path;

/** Reads a recipe that a test knows to be for one table. */
public final class SavedRecipes {
    private SavedRecipes() {}

    public static Recipe read(Path file) {
        return (Recipe) Recipes.read(file);
    }

    public static RecipeRun runOf(Path file) {
        return new RecipeRun(file, read(file));
    }
}
