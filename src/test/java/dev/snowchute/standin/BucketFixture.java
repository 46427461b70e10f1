package dev.snowchute.standin;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.sql.SQLException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** Adds a private bucket LAKE, and a stage of that name on its folder {@code in/}. */
abstract class BucketFixture extends DriverFixture {
    final LocalS3 s3 = LocalS3.start();

    @BeforeEach
    void createBucket() throws SQLException {
        standIn.s3Endpoint(s3.endpoint());
        s3.createBucket("lake", false);
        standIn.addIntegration("LAKE", LocalS3.KEY_ID, LocalS3.SECRET, "s3://lake/");
        sql("CREATE STAGE lake URL = 's3://lake/in/' STORAGE_INTEGRATION = lake");
    }

    @AfterEach
    void stopS3() {
        s3.close();
    }

    void upload(String key, String content) {
        s3.put("lake", key, content.getBytes(UTF_8));
    }
}
