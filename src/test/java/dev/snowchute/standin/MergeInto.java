package dev.snowchute.standin;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;

/** MERGE. Source rows are matched with the table as it was, so duplicates among the new ones are all inserted. */
record MergeInto(Sources sources, Command.Merge merge, Table table) {

    Result run(Transaction transaction) {
        Relation source = sources.read(merge.source());
        var join = new Join(
                sources,
                source,
                new Relation(table.columns(), table.rows().read(transaction)).as(merge.alias()),
                merge.on());
        List<Term> updates = updateTerms(join.heading(), source.columns().size());
        List<Term> inserts = merge.values().isEmpty()
                ? List.of()
                : table.assign(
                        table.columnsNamed(merge.columns()),
                        merge.values().stream()
                                .map(value -> sources.compile(value, source))
                                .toList(),
                        (term, type) -> term.as(type, sources.conversions()));
        Set<Object[]> replaced = Collections.newSetFromMap(new IdentityHashMap<>());
        var added = new ArrayList<Object[]>();
        for (Object[] row : source.rows()) {
            List<Object[]> partners = join.partners(row);
            if (partners.isEmpty() && !inserts.isEmpty()) {
                added.add(table.row(inserts, row));
            }
            for (Object[] partner : merge.updates().isEmpty() ? List.<Object[]>of() : partners) {
                if (replaced.add(partner)) {
                    added.add(table.row(updates, join.combined(row, partner)));
                } else if (sources.session().parameters().errorOnNondeterministicMerge()) {
                    throw new SqlError(
                            "100090",
                            "42P18",
                            "Duplicate row detected during DML action\nRow Values: " + Arrays.toString(partner));
                }
            }
        }
        table.rows().remove(transaction, replaced::contains);
        table.rows().add(transaction, added);
        // There is a column for each clause that was written.
        var counts = new LinkedHashMap<String, Integer>();
        if (!inserts.isEmpty()) {
            counts.put("inserted", added.size() - replaced.size());
        }
        if (!merge.updates().isEmpty()) {
            counts.put("updated", replaced.size());
        }
        return Result.counts(Result.Type.MERGE, counts);
    }

    /** A term over the combined row for every column: its new value, or else its old one. */
    private List<Term> updateTerms(Relation combined, int firstTargetCell) {
        var terms = new ArrayList<>(
                combined.cells().subList(firstTargetCell, combined.columns().size()));
        List<Column> targets = table.columnsNamed(
                merge.updates().stream().map(update -> update.column().last()).toList());
        for (int i = 0; i < merge.updates().size(); i++) {
            Command.Assignment update = merge.updates().get(i);
            if (!update.column().parent().parts().stream().allMatch(merge.alias()::equals)) {
                throw SqlError.invalidIdentifier(update.column().toString());
            }
            Column target = targets.get(i);
            terms.set(
                    table.columns().indexOf(target),
                    sources.compile(update.value(), combined).as(target.type(), sources.conversions()));
        }
        return terms;
    }
}
