package dev.snowchute.model.target;

import static java.util.Objects.requireNonNull;

import dev.snowchute.model.account.WarehouseSize;
import dev.snowchute.model.delivery.EarlierDeliveries;
import dev.snowchute.model.overlap.Overlap;
import dev.snowchute.model.plan.Column;
import dev.snowchute.model.receipt.LoadedFiles;
import dev.snowchute.task.Failure;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where the rows go: what the user asked for, and what the destination reported about it. */
public record Target(TargetRequest request, TargetFacts facts) {
    public static final Target NONE =
            of(ObjectName.NONE, WriteOptions.to(Mode.CREATE), null, null, BucketAccess.NOT_ASKED, Staging.TEMPORARY);

    /** A target as the user gives it, before any destination has been asked. */
    public static Target of(
            ObjectName table,
            WriteOptions writeOptions,
            @Nullable String role,
            @Nullable String warehouse,
            BucketAccess bucketAccess,
            Staging staging) {
        return new Target(
                new TargetRequest(table, writeOptions, role, warehouse, bucketAccess, staging, null),
                TargetFacts.UNKNOWN);
    }

    public ObjectName table() {
        return request.table();
    }

    public WriteOptions writeOptions() {
        return request.writeOptions();
    }

    public Mode mode() {
        return writeOptions().mode();
    }

    public @Nullable String role() {
        return request.role();
    }

    public @Nullable String warehouse() {
        return request.warehouse();
    }

    /** Returns the role of a target that has been resolved in Snowflake. */
    public String requireRole() {
        return requireNonNull(role());
    }

    /** Returns the warehouse of a target that has been resolved in Snowflake. */
    public String requireWarehouse() {
        return requireNonNull(warehouse());
    }

    public BucketAccess bucketAccess() {
        return request.bucketAccess();
    }

    public Staging staging() {
        return request.staging();
    }

    public TableState state() {
        return facts.state();
    }

    public LoadedFiles loadedFiles() {
        return facts.loadedFiles();
    }

    public Overlap overlap() {
        return facts.overlap();
    }

    public List<String> warnings() {
        return facts.warnings();
    }

    public WarehouseSizing sizing() {
        WarehouseFacts found = facts.warehouse();
        return found == null
                ? WarehouseSizing.UNKNOWN
                : new WarehouseSizing(found.size(), request.resizeTo(), found.generation());
    }

    /** The columns that the values must fit, if the table decides them and could be asked. */
    public List<ExistingColumn> existing() {
        return mode().definesColumns() ? List.of() : state().columns();
    }

    public boolean has(Column column) {
        return existing().stream().anyMatch(known -> known.name().equals(column.name()));
    }

    /** Whether the same files and choices give the same plan and findings for both targets. */
    public boolean checksLike(Target other) {
        return existing().equals(other.existing())
                && loadedFiles().equals(other.loadedFiles())
                && overlap().equals(other.overlap())
                && writeOptions().keys().equals(other.writeOptions().keys())
                && (writeOptions().range() == null) == (other.writeOptions().range() == null)
                && (mode() == other.mode()
                        || !(mode().needsColumn() || other.mode().needsColumn()));
    }

    public Target withTable(ObjectName other) {
        return new Target(request.withTable(other), facts);
    }

    public Target withWriteOptions(WriteOptions other) {
        return new Target(request.withWriteOptions(other), facts);
    }

    public Target withAccess(BucketAccess otherAccess, Staging otherStaging) {
        return new Target(request.withAccess(otherAccess, otherStaging), facts);
    }

    /** Returns this target with uploads going through the given stage, or through a temporary one for {@link ObjectName#NONE}. */
    public Target withUploadStage(ObjectName stage, boolean exists) {
        StagingFacts found = facts.staging();
        return withAccess(bucketAccess(), new Staging(stage, staging().format()))
                .withStagingFacts(new StagingFacts(exists, found.userStage(), found.formatOptions()));
    }

    /** Returns this target with the warehouse at the given size for the load, or at its own size for null. */
    public Target resizedTo(@Nullable WarehouseSize size) {
        if (size != null && sizing().found() == null) {
            throw new Failure(
                    "The warehouse's size is not known, so it could not be put back.",
                    "Load into Snowflake, on a warehouse that the role sees.");
        }
        return new Target(request.withResizeTo(size), facts);
    }

    public Target withState(TableState found, LoadedFiles files) {
        return new Target(request, facts.withState(found, files));
    }

    public Target withStagingFacts(StagingFacts found) {
        return new Target(request, facts.withStaging(found));
    }

    public Target withWarehouseFacts(@Nullable WarehouseFacts found) {
        return new Target(request, facts.withWarehouse(found));
    }

    public Target withOverlap(Overlap found) {
        return new Target(request, facts.withOverlap(found));
    }

    public Target withDeliveries(EarlierDeliveries found) {
        return new Target(request, facts.withDeliveries(found));
    }

    public Target withEarlierColumns(EarlierColumns found) {
        return new Target(request, facts.withEarlierColumns(found));
    }

    public Target withWarnings(List<String> sentences) {
        return new Target(request, facts.withWarnings(sentences));
    }

    /** Completes a name that has no database or schema with those of the table. */
    public ObjectName qualify(ObjectName name) {
        return name.within(table().schemaName());
    }
}
