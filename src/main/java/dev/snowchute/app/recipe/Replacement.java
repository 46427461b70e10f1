package dev.snowchute.app.recipe;

import dev.snowchute.model.file.Location;
import dev.snowchute.model.file.SourceFile;
import dev.snowchute.task.Failure;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Which of the files that match a recipe's pattern replace the table's rows. */
public enum Replacement {
    LATEST_FILE("the latest file"),
    LATEST_DATE("the files of the latest date"),
    ALL("all the files");

    /** Matches the names that Spark and Snowflake give to the parts of one export, of which there may be more next time. */
    private static final Pattern PART = Pattern.compile("(?is)part[-_]?\\d.*|.*_\\d_\\d{1,2}_\\d\\..*");

    private final String label;

    Replacement(String label) {
        this.label = label;
    }

    /** Returns its name within a sentence. */
    String label() {
        return label;
    }

    /** Returns its name in a recipe. */
    String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Returns the rule by which later deliveries are like the one that these files make up. */
    static Replacement like(List<SourceFile> files) {
        SourceFile first = files.get(0);
        if (files.size() == 1
                && !first.location().isInZip()
                && !PART.matcher(first.name()).matches()) {
            return LATEST_FILE;
        }
        if (files.stream()
                .allMatch(file -> file.location().isInZip()
                        && file.location().outermost().equals(first.location().outermost()))) {
            return LATEST_FILE;
        }
        return DeliveryOrder.byDate(files).filter(dates -> dates.size() == 1).isPresent() ? LATEST_DATE : ALL;
    }

    /** Returns those of the files, of which there must be some, that make up the latest delivery. A zip counts as one file. */
    List<SourceFile> among(List<SourceFile> files) {
        return switch (this) {
            case ALL -> files;
            case LATEST_FILE -> {
                List<List<SourceFile>> arrivals = DeliveryOrder.arrivals(files);
                DeliveryOrder.refuseIfInDoubt(arrivals.get(arrivals.size() - 1), files);
                Location latest = DeliveryOrder.sort(files)
                        .get(files.size() - 1)
                        .location()
                        .outermost();
                yield files.stream()
                        .filter(file -> file.location().outermost().equals(latest))
                        .toList();
            }
            case LATEST_DATE ->
                DeliveryOrder.byDate(files)
                        .map(dates -> dates.get(dates.size() - 1))
                        .orElseThrow(() -> new Failure(
                                "The recipe takes the files of the latest date, but the names of its files do not all show their order.",
                                "Narrow the recipe's pattern, or move the earlier files away."));
        };
    }
}
