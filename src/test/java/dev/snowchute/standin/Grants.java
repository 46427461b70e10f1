package dev.snowchute.standin;

import dev.snowchute.standin.Command.ObjectType;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The account's roles and who holds what. As in SHOW GRANTS, holding a role is USAGE on it. */
final class Grants {
    static final String PUBLIC = "PUBLIC";

    record Grant(Instant created, Privilege privilege, Securable on, String role, String grantor) {}

    private final Set<String> roles = new TreeSet<>(Set.of(Account.DEFAULT_ROLE, PUBLIC));
    private final Set<String> userRoles = new TreeSet<>(Set.of(Account.DEFAULT_ROLE));
    private final List<Grant> grants = new ArrayList<>();

    Set<String> roles() {
        return roles;
    }

    /** The roles granted directly to the user. */
    Set<String> userRoles() {
        return userRoles;
    }

    Set<String> availableRoles() {
        return withInherited(userRoles);
    }

    /** These roles, all those below them, and PUBLIC. */
    Set<String> withInherited(Collection<String> start) {
        var found = new TreeSet<>(start);
        found.add(PUBLIC);
        boolean grew = true;
        while (grew) {
            grew = found.addAll(grants.stream()
                    .filter(grant -> grant.on().type() == ObjectType.ROLE
                            && grant.privilege() == Privilege.USAGE
                            && found.contains(grant.role()))
                    .map(grant -> grant.on().name().last())
                    .toList());
        }
        return found;
    }

    List<Grant> on(Securable object) {
        return grants.stream().filter(grant -> grant.on().equals(object)).toList();
    }

    List<Grant> to(String role) {
        return grants.stream().filter(grant -> grant.role().equals(role)).toList();
    }

    /** Returns the empty string for what the system owns. */
    String owner(Securable object) {
        return on(object).stream()
                .filter(grant -> grant.privilege() == Privilege.OWNERSHIP)
                .map(Grant::role)
                .findFirst()
                .orElse("");
    }

    boolean isGranted(Privilege privilege, Securable object, String role) {
        return on(object).stream()
                .anyMatch(
                        grant -> grant.privilege() == privilege && grant.role().equals(role));
    }

    /** Starts the grants of a new object. */
    void own(Securable object, String role) {
        forget(object);
        grants.add(new Grant(Instant.now(), Privilege.OWNERSHIP, object, role, role));
    }

    void grant(Privilege privilege, Securable object, String role) {
        if (!isGranted(privilege, object, role)) {
            grants.add(new Grant(Instant.now(), privilege, object, role, owner(object)));
        }
    }

    void revoke(Privilege privilege, Securable object, String role) {
        grants.removeIf(grant -> grant.privilege() == privilege
                && grant.on().equals(object)
                && grant.role().equals(role));
    }

    void forget(Securable object) {
        grants.removeIf(grant -> grant.on().equals(object));
    }
}
