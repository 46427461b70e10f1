package dev.snowchute.store;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.snowchute.work.Failure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A versioned JSON file, replaced atomically. One that is damaged or newer is reported and never overwritten. */
final class JsonFile<T> {
    private static final int VERSION = 1;
    private static final ObjectMapper JSON = new ObjectMapper()
            .enable(SerializationFeature.INDENT_OUTPUT)
            .enable(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES);

    private final Path path;
    private final Class<T> type;
    private final T empty;

    JsonFile(Path path, Class<T> type, T empty) {
        this.path = path;
        this.type = type;
        this.empty = empty;
    }

    synchronized T read() {
        if (!Files.exists(path)) {
            return empty;
        }
        try {
            JsonNode tree = JSON.readTree(path.toFile());
            if (tree.path("version").asInt() > VERSION) {
                throw new Failure(path + " was written by a later Snowchute.", "Upgrade, or move the file away.");
            }
            if (!(tree instanceof ObjectNode object) || object.remove("version") == null) {
                throw damaged(null);
            }
            return JSON.treeToValue(object, type);
        } catch (JsonProcessingException e) {
            throw damaged(e);
        } catch (IOException e) {
            throw Failure.io("read " + path, e);
        }
    }

    private Failure damaged(@Nullable Exception e) {
        return new Failure(path + " is damaged.", "Mend it, or move it away to start afresh.", e);
    }

    synchronized void update(UnaryOperator<T> change) {
        ObjectNode tree = JSON.createObjectNode().put("version", VERSION);
        tree.setAll(JSON.<ObjectNode>valueToTree(change.apply(read())));
        try {
            Path next =
                    Files.createTempFile(Files.createDirectories(requireNonNull(path.getParent())), "saving", ".tmp");
            JSON.writeValue(next.toFile(), tree);
            Files.move(next, path, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw Failure.io("save " + path, e);
        }
    }
}
