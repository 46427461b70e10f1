package dev.snowchute.standin;

import java.io.ByteArrayInputStream;
import java.net.URI;
import org.gaul.s3proxy.S3Proxy;
import org.gaul.s3proxy.auth.AuthenticationType;
import org.gaul.s3proxy.blobstore.BlobStore;
import org.gaul.s3proxy.nio2blob.TransientNio2BlobStore;
import software.amazon.awssdk.services.s3.model.BucketCannedACL;
import software.amazon.awssdk.services.s3.model.ObjectCannedACL;
import software.amazon.awssdk.services.s3.model.PutObjectRequest;

/** An in-memory S3 server on the loopback address. It checks signatures, and lets anyone read a public bucket. */
public final class LocalS3 implements AutoCloseable {
    public static final String KEY_ID = "local-key-id";
    public static final String SECRET = "local-secret";

    private final BlobStore store = new TransientNio2BlobStore();
    private final S3Proxy proxy = S3Proxy.builder()
            .blobStore(store)
            .endpoint(URI.create("http://127.0.0.1:0"))
            .awsAuthentication(AuthenticationType.AWS_V2_OR_V4, KEY_ID, SECRET)
            .build();

    private LocalS3() {}

    public static LocalS3 start() {
        var s3 = new LocalS3();
        try {
            s3.proxy.start();
        } catch (Exception e) {
            throw new IllegalStateException("The S3 server could not start", e);
        }
        return s3;
    }

    public URI endpoint() {
        return URI.create("http://127.0.0.1:" + proxy.getPort());
    }

    public void createBucket(String name, boolean isPublic) {
        store.createContainer(name);
        store.setContainerAccess(name, isPublic ? BucketCannedACL.PUBLIC_READ : BucketCannedACL.PRIVATE);
    }

    public void put(String bucket, String key, byte[] content) {
        boolean isPublic = store.getContainerAccess(bucket) == BucketCannedACL.PUBLIC_READ;
        var request = PutObjectRequest.builder()
                .bucket(bucket)
                .key(key)
                // Without a type S3Proxy probes for one, and the Snowflake driver's detector fails on in-memory files.
                .contentType("application/octet-stream")
                .contentLength((long) content.length)
                .acl(isPublic ? ObjectCannedACL.PUBLIC_READ : ObjectCannedACL.PRIVATE)
                .build();
        store.putBlob(request, new ByteArrayInputStream(content));
    }

    @Override
    public void close() {
        try {
            proxy.stop();
        } catch (Exception e) {
            throw new IllegalStateException("The S3 server could not stop", e);
        }
        store.close();
    }
}
