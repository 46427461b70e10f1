-- Replace all rows of ANALYTICS.PUBLIC.SALES with 1 row from 1 file.
-- No warehouse is named, so the session's own is used.
-- This is the short form: it does not compare the loaded rows with the check.

-- Start clean, in case an earlier run stopped halfway.
ROLLBACK;

-- Settings that the script depends on.
ALTER SESSION SET QUOTED_IDENTIFIERS_IGNORE_CASE = FALSE;
ALTER SESSION SET AUTOCOMMIT = TRUE;
ALTER SESSION SET TRANSACTION_ABORT_ON_ERROR = TRUE;

-- Point at the folder in S3, until the session ends.
CREATE TEMPORARY STAGE IF NOT EXISTS ANALYTICS.PUBLIC.SNOWCHUTE_S3_ATTEMPT_8014AAF9
    URL = 's3://sales/2026/';

-- No row changes unless the script reaches COMMIT.
BEGIN;

-- Count the rows that go.
SELECT COUNT(*) AS GOING FROM ANALYTICS.PUBLIC.SALES;

-- Remove them, along with Snowflake's memory of the files that they came from.
TRUNCATE TABLE ANALYTICS.PUBLIC.SALES;

-- Load 1 row from 1 file, all or nothing.
COPY INTO ANALYTICS.PUBLIC.SALES (ID, ZIP, SOLD_ON, TOTAL)
FROM @ANALYTICS.PUBLIC.SNOWCHUTE_S3_ATTEMPT_8014AAF9
FILES = ('march.csv')
FILE_FORMAT = (
    TYPE                         = CSV
    COMPRESSION                  = NONE
    ENCODING                     = 'UTF8'
    FIELD_DELIMITER              = ','
    FIELD_OPTIONALLY_ENCLOSED_BY = '"'
    ESCAPE                       = NONE
    ESCAPE_UNENCLOSED_FIELD      = NONE
    SKIP_HEADER                  = 1
    SKIP_BLANK_LINES             = TRUE
    TRIM_SPACE                   = FALSE
    NULL_IF                      = ('\\N')
    EMPTY_FIELD_AS_NULL          = TRUE
    DATE_FORMAT                  = 'YYYY-MM-DD'
)
ON_ERROR = ABORT_STATEMENT
PURGE = FALSE FORCE = TRUE TRUNCATECOLUMNS = FALSE RETURN_FAILED_ONLY = FALSE;

-- Keep the rows.
COMMIT;

-- A look at the table.
SELECT * FROM ANALYTICS.PUBLIC.SALES LIMIT 100;

-- What Snowflake recorded for this load.
SELECT * FROM ANALYTICS.INFORMATION_SCHEMA.LOAD_HISTORY
WHERE SCHEMA_NAME = 'PUBLIC' AND TABLE_NAME = 'SALES'
ORDER BY LAST_LOAD_TIME DESC
LIMIT 1;
