package dev.snowchute.standin;

/** An IAM role: whom its trust policy admits, and the keys that assuming it gives. */
record AwsRole(String trustedUserArn, String externalId, String keyId, String secret) {}
