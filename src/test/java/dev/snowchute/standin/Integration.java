package dev.snowchute.standin;

import java.util.List;

/** A storage integration. Its keys stand for the IAM role that Snowflake would assume. */
record Integration(String name, String keyId, String secret, List<String> allowedLocations) {
    boolean allows(String url) {
        String folder = url.endsWith("/") ? url : url + "/";
        return allowedLocations.stream()
                .anyMatch(allowed ->
                        allowed.equals("*") || folder.startsWith(allowed.endsWith("/") ? allowed : allowed + "/"));
    }
}
