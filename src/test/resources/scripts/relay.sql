-- Create ANALYTICS.PUBLIC.SALES with 1 row from 1 file, leaving out 1 rejected row.
-- No warehouse is named, so the session's own is used.

-- Start clean, in case an earlier run stopped halfway.
ROLLBACK;

-- Settings that the script depends on.
ALTER SESSION SET QUOTED_IDENTIFIERS_IGNORE_CASE = FALSE;
ALTER SESSION SET AUTOCOMMIT = TRUE;
ALTER SESSION SET TRANSACTION_ABORT_ON_ERROR = TRUE;

-- A place for the checked rows, until the session ends.
CREATE TEMPORARY STAGE IF NOT EXISTS ANALYTICS.PUBLIC.SNOWCHUTE_PARTS_ATTEMPT;

-- Snowchute writes each part just before it uploads it. PUT does not run in a worksheet.
PUT 'file:///parts/ragged_159a5f789936_a07aa3064cb41477_1.csv.gz'
    @ANALYTICS.PUBLIC.SNOWCHUTE_PARTS_ATTEMPT AUTO_COMPRESS = FALSE SOURCE_COMPRESSION = GZIP OVERWRITE = TRUE;

-- The new table. This fails if the name is taken, so nothing is overwritten.
-- If an earlier run of this script made it, go on from the next statement.
CREATE TABLE ANALYTICS.PUBLIC.SALES (
    A NUMBER(38,0),
    B NUMBER(38,0)
)
COMMENT = 'Created by Snowchute, load ATTEMPT';

-- No row changes unless the script reaches COMMIT.
BEGIN;

-- Note the session and transaction. If the connection drops, they tell how this ended.
SELECT CURRENT_SESSION(), CURRENT_TRANSACTION();

-- Load 1 row from 1 file, all or nothing.
COPY INTO ANALYTICS.PUBLIC.SALES
FROM @ANALYTICS.PUBLIC.SNOWCHUTE_PARTS_ATTEMPT
FILES = ('ragged_159a5f789936_a07aa3064cb41477_1.csv.gz')
FILE_FORMAT = (
    TYPE                         = CSV
    COMPRESSION                  = GZIP
    ENCODING                     = 'UTF8'
    FIELD_DELIMITER              = ','
    FIELD_OPTIONALLY_ENCLOSED_BY = '"'
    ESCAPE                       = NONE
    ESCAPE_UNENCLOSED_FIELD      = NONE
    SKIP_HEADER                  = 0
    SKIP_BLANK_LINES             = TRUE
    TRIM_SPACE                   = FALSE
    NULL_IF                      = ()
    EMPTY_FIELD_AS_NULL          = TRUE
)
ON_ERROR = ABORT_STATEMENT
PURGE = FALSE FORCE = FALSE TRUNCATECOLUMNS = FALSE RETURN_FAILED_ONLY = FALSE;

-- Add up what arrived.
SELECT
    COUNT(*) AS ROW_TOTAL,
    COUNT(A) AS A_VALUES,
    SUM(A)   AS A_SUM,
    COUNT(B) AS B_VALUES,
    SUM(B)   AS B_SUM
FROM ANALYTICS.PUBLIC.SALES;

-- Compare with the check. Any difference stops the script.
SELECT TO_BOOLEAN(CASE
    WHEN ROW_TOTAL <> 1
        THEN 'Stopped: The number of rows differs from the check.'
    WHEN A_VALUES <> 1 OR A_SUM <> 1
        THEN 'Stopped: The column A differs from the check.'
    WHEN B_VALUES <> 1 OR B_SUM <> 2
        THEN 'Stopped: The column B differs from the check.'
    ELSE 'TRUE'
END) AS OK
FROM TABLE(RESULT_SCAN(LAST_QUERY_ID()));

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
