package dev.snowchute.standin.access;

import dev.snowchute.standin.engine.Account;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** The account's roles and who holds what. As in SHOW GRANTS, holding a role is USAGE on it. */
public final class Grants {
    public static final String PUBLIC = "PUBLIC";
    static final String ACCOUNTADMIN = "ACCOUNTADMIN";

    public record Grant(Instant created, Privilege privilege, Securable on, String role, String grantor) {}

    private final Set<String> roles = new TreeSet<>(Set.of(Account.DEFAULT_ROLE, PUBLIC, ACCOUNTADMIN));
    private final Set<String> userRoles = new TreeSet<>(Set.of(Account.DEFAULT_ROLE));
    private final Map<Securable, List<Grant>> grants = new LinkedHashMap<>();

    public Set<String> roles() {
        return roles;
    }

    /** The roles granted directly to the user. */
    public Set<String> userRoles() {
        return userRoles;
    }

    public Set<String> availableRoles() {
        return withInherited(userRoles);
    }

    /** These roles, all those below them, and PUBLIC. */
    public Set<String> withInherited(Collection<String> start) {
        var found = new TreeSet<>(start);
        found.add(PUBLIC);
        for (int known = 0; known < found.size(); ) {
            known = found.size();
            for (String role : roles) {
                if (!found.contains(role)) {
                    for (Grant grant : on(Securable.role(role))) {
                        if (grant.privilege() == Privilege.USAGE && found.contains(grant.role())) {
                            found.add(role);
                        }
                    }
                }
            }
        }
        return found;
    }

    public List<Grant> on(Securable object) {
        return List.copyOf(grants.getOrDefault(object, List.of()));
    }

    public List<Grant> to(String role) {
        return grants.values().stream()
                .flatMap(List::stream)
                .filter(grant -> grant.role().equals(role))
                .sorted(Comparator.comparing(Grant::created))
                .toList();
    }

    /** Returns the empty string for what the system owns. */
    public String owner(Securable object) {
        return on(object).stream()
                .filter(grant -> grant.privilege() == Privilege.OWNERSHIP)
                .map(Grant::role)
                .findFirst()
                .orElse("");
    }

    public boolean isGranted(Privilege privilege, Securable object, String role) {
        return on(object).stream()
                .anyMatch(
                        grant -> grant.privilege() == privilege && grant.role().equals(role));
    }

    /** Starts the grants of a new object. */
    public void own(Securable object, String role) {
        forget(object);
        add(new Grant(Instant.now(), Privilege.OWNERSHIP, object, role, role));
    }

    public void grant(Privilege privilege, Securable object, String role) {
        if (!isGranted(privilege, object, role)) {
            add(new Grant(Instant.now(), privilege, object, role, owner(object)));
        }
    }

    public void revoke(Privilege privilege, Securable object, String role) {
        grants.getOrDefault(object, new ArrayList<>())
                .removeIf(
                        grant -> grant.privilege() == privilege && grant.role().equals(role));
    }

    /** COPY GRANTS, which leaves out ownership. */
    public void copy(Securable from, Securable to) {
        on(from).stream()
                .filter(grant -> grant.privilege() != Privilege.OWNERSHIP)
                .forEach(grant -> grant(grant.privilege(), to, grant.role()));
    }

    public void rename(Securable from, Securable to) {
        on(from).forEach(
                        grant -> add(new Grant(grant.created(), grant.privilege(), to, grant.role(), grant.grantor())));
        forget(from);
    }

    public void forget(Securable object) {
        grants.remove(object);
    }

    private void add(Grant grant) {
        grants.computeIfAbsent(grant.on(), object -> new ArrayList<>()).add(grant);
    }
}
