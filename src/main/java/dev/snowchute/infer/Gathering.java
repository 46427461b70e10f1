package dev.snowchute.infer;

import dev.snowchute.plan.FormatChoices;
import dev.snowchute.plan.Question;
import dev.snowchute.plan.SourceFile;
import dev.snowchute.read.Contents;
import dev.snowchute.read.Tap;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a survey has found so far. */
final class Gathering {
    final List<SourceFile> sources;
    final Survey.Basis basis;
    final Contents contents;
    final Tap tap;
    final List<String> notes = new ArrayList<>();
    private @Nullable Question question;

    Gathering(List<SourceFile> sources, Survey.Basis basis, Contents contents, Tap tap) {
        this.sources = sources;
        this.basis = basis;
        this.contents = contents;
        this.tap = tap;
    }

    FormatChoices choices() {
        return basis.format();
    }

    /** Only the first question is kept, and only that one is worded. */
    void ask(Supplier<@Nullable Question> wording) {
        if (question == null) {
            question = wording.get();
        }
    }

    @Nullable
    Question question() {
        return question;
    }

    /** What a sighting calls its file: nothing, if there is only one. */
    String nameOf(SourceFile source) {
        return sources.size() == 1 ? "" : source.name();
    }
}
