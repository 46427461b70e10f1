-- Create ANALYTICS.PUBLIC.SALES with the rows of 1 file.
-- No warehouse is named, so the session's own is used.

-- Start clean, in case an earlier run stopped halfway.
ROLLBACK;

-- Settings that the script depends on.
ALTER SESSION SET QUOTED_IDENTIFIERS_IGNORE_CASE = FALSE;
ALTER SESSION SET AUTOCOMMIT = TRUE;
ALTER SESSION SET TRANSACTION_ABORT_ON_ERROR = TRUE;

-- Point at the folder in S3, until the session ends.
CREATE TEMPORARY STAGE IF NOT EXISTS ANALYTICS.PUBLIC.SNOWCHUTE_S3_ATTEMPT_2A9C2420
    URL = 's3://sales/'
    STORAGE_INTEGRATION = S3_SALES;

-- Only a sample has been checked. Read all rows as text first: this stops at a broken record.
DROP TABLE IF EXISTS ANALYTICS.PUBLIC.SNOWCHUTE_TEXT_ATTEMPT_221E892B;
CREATE TEMPORARY TABLE ANALYTICS.PUBLIC.SNOWCHUTE_TEXT_ATTEMPT_221E892B (C1 VARCHAR, C2 VARCHAR, C3 VARCHAR, C4 VARCHAR);
COPY INTO ANALYTICS.PUBLIC.SNOWCHUTE_TEXT_ATTEMPT_221E892B
FROM @ANALYTICS.PUBLIC.SNOWCHUTE_S3_ATTEMPT_2A9C2420
FILES = ('large.csv')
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
)
ON_ERROR = ABORT_STATEMENT
PURGE = FALSE FORCE = FALSE TRUNCATECOLUMNS = FALSE RETURN_FAILED_ONLY = FALSE;

-- Fails, quoting the value, if any would not load unchanged. Otherwise gives NULL.
SELECT TO_NUMBER(MIN(CASE
    WHEN (TRIM(NVL(C1, '') || NVL(C2, '') || NVL(C3, '') || NVL(C4, '')) = '' OR REGEXP_REPLACE(UPPER(NVL(C1, '')), '[^A-Z0-9]', '') = 'ZIP' AND REGEXP_REPLACE(UPPER(NVL(C2, '')), '[^A-Z0-9]', '') = 'SOLDON')
    THEN 'Stopped: an empty row or a repeated header would be loaded'
    WHEN (C1 IS NOT NULL AND NOT (REGEXP_LIKE(C1, '(-?((0|[1-9][0-9]*)([.][0-9]+)?|[.][0-9]+))') AND TRY_TO_NUMBER(C1, 38, 0) IS NOT NULL AND (REGEXP_LIKE(C1, '[-+0-9]*([.][0-9]{0,0}0*)?'))))
    THEN 'Stopped: ZIP would not keep the value ' || NVL(C1, 'NULL')
    WHEN (C2 IS NOT NULL AND NOT (CASE WHEN REGEXP_LIKE(C2, '[0-9]{4}-[0-9]{1,2}-[0-9]{1,2}') THEN TRY_TO_DATE(C2, 'YYYY-MM-DD') IS NOT NULL ELSE FALSE END))
    THEN 'Stopped: SOLD_ON would not keep the value ' || NVL(C2, 'NULL')
    WHEN (C3 IS NOT NULL AND NOT (REGEXP_LIKE(C3, '([-+]?((0|[1-9][0-9]*)([.][0-9]+)?|[.][0-9]+)|[-+]?((0|[1-9][0-9]*)([.][0-9]+)?|[.][0-9]+)[eE][-+]?[0-9]{1,3})') AND TRY_TO_NUMBER(C3, 38, 2) IS NOT NULL AND (REGEXP_LIKE(C3, '[-+0-9]*([.][0-9]{0,2}0*)?') OR REGEXP_LIKE(C3, '[-+]?[0-9.]{1,15}[eE][-+]?[0-9]{1,2}') AND TRY_TO_DOUBLE(TO_VARCHAR(TRY_TO_NUMBER(C3, 38, 2))) = TRY_TO_DOUBLE(C3))))
    THEN 'Stopped: TOTAL would not keep the value ' || NVL(C3, 'NULL')
END)) AS FAULT
FROM ANALYTICS.PUBLIC.SNOWCHUTE_TEXT_ATTEMPT_221E892B;

-- The new table. This fails if the name is taken, so nothing is overwritten.
-- If an earlier run of this script made it, go on from the next statement.
CREATE TABLE ANALYTICS.PUBLIC.SALES (
    ZIP     NUMBER(38,0),
    SOLD_ON DATE,
    TOTAL   NUMBER(38,2),
    NOTE    VARCHAR
)
COMMENT = 'Created by Snowchute, load ATTEMPT';

-- No row changes unless the script reaches COMMIT.
BEGIN;

-- Note the session and transaction. If the connection drops, they tell how this ended.
SELECT CURRENT_SESSION(), CURRENT_TRANSACTION();

-- Load 1 file, all or nothing.
COPY INTO ANALYTICS.PUBLIC.SALES
FROM @ANALYTICS.PUBLIC.SNOWCHUTE_S3_ATTEMPT_2A9C2420
FILES = ('large.csv')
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
PURGE = FALSE FORCE = FALSE TRUNCATECOLUMNS = FALSE RETURN_FAILED_ONLY = FALSE;

-- Compare with the text. Any difference stops the script.
SELECT TO_BOOLEAN(CASE
    WHEN (SELECT HASH_AGG(ZIP, SOLD_ON, TOTAL, NOTE) FROM ANALYTICS.PUBLIC.SALES)
        <> (SELECT HASH_AGG(*) FROM (
        SELECT
            CAST(TO_NUMBER(C1, 38, 0) AS NUMBER(38,0)),
            CAST(TO_DATE(C2, 'YYYY-MM-DD') AS DATE),
            CAST(TO_NUMBER(C3, 38, 2) AS NUMBER(38,2)),
            CAST(C4 AS VARCHAR)
        FROM ANALYTICS.PUBLIC.SNOWCHUTE_TEXT_ATTEMPT_221E892B))
        THEN 'Stopped: The loaded rows differ from those that were read as text.'
    ELSE 'TRUE'
END) AS OK;

-- Hash the rows. An undo can tell by that whether they have changed.
SELECT HASH_AGG(*) FROM ANALYTICS.PUBLIC.SALES;

-- Keep the rows.
COMMIT;

-- A look at the table.
SELECT * FROM ANALYTICS.PUBLIC.SALES LIMIT 100;

-- What Snowflake recorded for this load.
SELECT * FROM ANALYTICS.INFORMATION_SCHEMA.LOAD_HISTORY
WHERE SCHEMA_NAME = 'PUBLIC' AND TABLE_NAME = 'SALES'
ORDER BY LAST_LOAD_TIME DESC
LIMIT 1;
