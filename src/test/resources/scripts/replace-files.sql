-- Replace an earlier delivery in ANALYTICS.PUBLIC.SALES with 1 row from 1 file.
-- No warehouse is named, so the session's own is used.

-- Stop if the worksheet has uncommitted changes.
SELECT TO_BOOLEAN(CASE
    WHEN CURRENT_TRANSACTION() IS NOT NULL
        THEN 'Stopped: A transaction is open. Run COMMIT if it is yours to keep, or ROLLBACK if this script began it.'
    ELSE 'TRUE'
END) AS OK;

-- Note the worksheet's settings, then set those that the script depends on.
SHOW PARAMETERS IN SESSION;
SET SNOWCHUTE_RESTORE = (
    SELECT NVL(GETVARIABLE('SNOWCHUTE_RESTORE'), 'ALTER SESSION SET '
        || LISTAGG($1 || ' = ' || IFF($1 = 'TIMEZONE', '''' || $2 || '''', $2), ' '))
    FROM TABLE(RESULT_SCAN(LAST_QUERY_ID()))
    WHERE $1 IN ('QUOTED_IDENTIFIERS_IGNORE_CASE', 'TRANSACTION_ABORT_ON_ERROR', 'TIMEZONE',
        'TWO_DIGIT_CENTURY_START', 'OPT_OUT_ERROR_LOGGING')
);
ALTER SESSION SET QUOTED_IDENTIFIERS_IGNORE_CASE = FALSE;
ALTER SESSION SET TRANSACTION_ABORT_ON_ERROR = TRUE;
USE SCHEMA ANALYTICS.PUBLIC;

-- Point at the folder in S3, until the session ends.
CREATE TEMPORARY STAGE IF NOT EXISTS ANALYTICS.PUBLIC.SNOWCHUTE_S3_ATTEMPT_8014AAF9
    URL = 's3://sales/2026/';

-- Known values, to see whether the schema's tables are masked.
CREATE OR REPLACE TEMPORARY TABLE ANALYTICS.PUBLIC.SNOWCHUTE_TRIAL_ATTEMPT_PROBE AS
SELECT 'Jo 555-0100 jo@example.com' AS V0, TO_BINARY('00FF', 'HEX') AS V1, PARSE_JSON('["a", 1]') AS V2;

-- Confirm that they read as they were written.
SELECT CASE
    WHEN COUNT(*) = 0
        THEN 'Stopped: A masking policy on the schema or the database hides values from this role, and this load would write or match the masked values.'
    ELSE 'TRUE'
END AS VERDICT
FROM ANALYTICS.PUBLIC.SNOWCHUTE_TRIAL_ATTEMPT_PROBE
WHERE V0 = 'Jo 555-0100 jo@example.com' AND V1 = TO_BINARY('00FF', 'HEX') AND V2 = PARSE_JSON('["a", 1]');
SELECT TO_BOOLEAN(VERDICT) AS OK FROM TABLE(RESULT_SCAN(LAST_QUERY_ID()));
DROP TABLE IF EXISTS ANALYTICS.PUBLIC.SNOWCHUTE_TRIAL_ATTEMPT_PROBE;

-- A trial table, which nobody else sees.
DROP TABLE IF EXISTS ANALYTICS.PUBLIC.SNOWCHUTE_TRIAL_ATTEMPT;
CREATE TEMPORARY TABLE ANALYTICS.PUBLIC.SNOWCHUTE_TRIAL_ATTEMPT AS
SELECT ID, ZIP, SOLD_ON, TOTAL, SOURCE_FILE
FROM ANALYTICS.PUBLIC.SALES LIMIT 0;

-- Try 1 row from 1 file, all or nothing.
COPY INTO ANALYTICS.PUBLIC.SNOWCHUTE_TRIAL_ATTEMPT
FROM (
    SELECT
        TO_NUMBER($1, 38, 0),      -- ID
        $2,                        -- ZIP
        TO_DATE($3, 'YYYY-MM-DD'), -- SOLD_ON
        TO_NUMBER($4, 38, 2),      -- TOTAL
        METADATA$FILENAME          -- SOURCE_FILE
    FROM @ANALYTICS.PUBLIC.SNOWCHUTE_S3_ATTEMPT_8014AAF9
)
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
)
ON_ERROR = ABORT_STATEMENT
PURGE = FALSE FORCE = FALSE TRUNCATECOLUMNS = FALSE RETURN_FAILED_ONLY = FALSE;

-- Add up what arrived.
SELECT
    COUNT(*)                                  AS ROW_TOTAL,
    COUNT(ID)                                 AS ID_VALUES,
    SUM(CAST(ID AS NUMBER(38,0)))             AS ID_SUM,
    COUNT(ZIP)                                AS ZIP_VALUES,
    SUM(LENGTH(CAST(ZIP AS VARCHAR)))         AS ZIP_CHARACTERS,
    COUNT(SOLD_ON)                            AS SOLD_ON_VALUES,
    SUM(DATEDIFF(DAY, TO_DATE('1970-01-01', 'YYYY-MM-DD'), CAST(SOLD_ON AS DATE))) AS SOLD_ON_DAYS,
    COUNT(TOTAL)                              AS TOTAL_VALUES,
    SUM(CAST(TOTAL AS NUMBER(38,2)))          AS TOTAL_SUM,
    NVL(COUNT_IF(CAST(TOTAL AS NUMBER(38,2)) <> TRUNC(CAST(TOTAL AS NUMBER(38,2)), 0)), 0) AS TOTAL_DECIMALS,
    COUNT(SOURCE_FILE)                        AS SOURCE_FILE_VALUES,
    SUM(LENGTH(CAST(SOURCE_FILE AS VARCHAR))) AS SOURCE_FILE_CHARACTERS
FROM ANALYTICS.PUBLIC.SNOWCHUTE_TRIAL_ATTEMPT;

-- Compare with the check. Any difference stops the script.
SELECT TO_BOOLEAN(CASE
    WHEN ROW_TOTAL <> 1
        THEN 'Stopped: The number of rows differs from the check.'
    WHEN ID_VALUES <> 1 OR ID_SUM <> 1
        THEN 'Stopped: The column ID differs from the check.'
    WHEN ZIP_VALUES <> 1 OR ZIP_CHARACTERS <> 5
        THEN 'Stopped: The column ZIP differs from the check.'
    WHEN SOLD_ON_VALUES <> 1 OR SOLD_ON_DAYS <> 20514
        THEN 'Stopped: The column SOLD_ON differs from the check.'
    WHEN TOTAL_VALUES <> 1 OR TOTAL_SUM <> 12.50 OR TOTAL_DECIMALS <> 1
        THEN 'Stopped: The column TOTAL differs from the check.'
    WHEN SOURCE_FILE_VALUES <> 1 OR SOURCE_FILE_CHARACTERS <> 14
        THEN 'Stopped: The column SOURCE_FILE differs from the check.'
    ELSE 'TRUE'
END) AS OK
FROM TABLE(RESULT_SCAN(LAST_QUERY_ID()));

-- No row changes unless the script reaches COMMIT.
BEGIN;

-- Count the rows that go.
SELECT COUNT(*) AS GOING FROM ANALYTICS.PUBLIC.SALES
WHERE SOURCE_FILE IN ('2026/march.csv', '2026/march_draft.csv');

-- Remove them.
DELETE FROM ANALYTICS.PUBLIC.SALES
WHERE SOURCE_FILE IN ('2026/march.csv', '2026/march_draft.csv');

-- Load 1 row from 1 file, all or nothing.
COPY INTO ANALYTICS.PUBLIC.SALES (ID, ZIP, SOLD_ON, TOTAL, SOURCE_FILE)
FROM (
    SELECT
        TO_NUMBER($1, 38, 0),      -- ID
        $2,                        -- ZIP
        TO_DATE($3, 'YYYY-MM-DD'), -- SOLD_ON
        TO_NUMBER($4, 38, 2),      -- TOTAL
        METADATA$FILENAME          -- SOURCE_FILE
    FROM @ANALYTICS.PUBLIC.SNOWCHUTE_S3_ATTEMPT_8014AAF9
)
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
)
ON_ERROR = ABORT_STATEMENT
PURGE = FALSE FORCE = TRUE TRUNCATECOLUMNS = FALSE RETURN_FAILED_ONLY = FALSE;

-- Confirm each file's rows. After "0 files processed" this fails too: they were loaded before.
SELECT TO_BOOLEAN(CASE
    WHEN NVL(COUNT_IF("status" = 'LOADED'), 0) <> 1
        THEN 'Stopped: Snowflake skipped a file that it has loaded before. Run ROLLBACK.'
    WHEN LISTAGG("rows_loaded", ',') WITHIN GROUP (ORDER BY "rows_loaded") <> '1'
        THEN 'Stopped: A file has other rows than the check counted. Run ROLLBACK.'
    ELSE 'TRUE'
END) AS OK
FROM TABLE(RESULT_SCAN(LAST_QUERY_ID()));

-- Confirm that no policy hides the rows.
SELECT CASE
    WHEN COUNT(T.SOURCE_FILE) < COUNT(*)
        THEN 'Stopped: The rows just written cannot be found by SOURCE_FILE, so they might be doubled. A policy on the table hides its values or rows from this role.'
    ELSE 'TRUE'
END AS VERDICT
FROM (SELECT SOURCE_FILE FROM ANALYTICS.PUBLIC.SNOWCHUTE_TRIAL_ATTEMPT GROUP BY SOURCE_FILE) AS S
    LEFT JOIN ANALYTICS.PUBLIC.SALES AS T ON T.SOURCE_FILE = S.SOURCE_FILE;
SELECT TO_BOOLEAN(VERDICT) AS OK FROM TABLE(RESULT_SCAN(LAST_QUERY_ID()));

-- Keep the rows.
COMMIT;

-- The trial is over.
DROP TABLE IF EXISTS ANALYTICS.PUBLIC.SNOWCHUTE_TRIAL_ATTEMPT;

-- A look at the table.
SELECT * FROM ANALYTICS.PUBLIC.SALES
WHERE SOURCE_FILE IN ('2026/march.csv')
LIMIT 100;

-- What Snowflake recorded for this load.
SELECT * FROM ANALYTICS.INFORMATION_SCHEMA.LOAD_HISTORY
WHERE SCHEMA_NAME = 'PUBLIC' AND TABLE_NAME = 'SALES'
ORDER BY LAST_LOAD_TIME DESC
LIMIT 1;

-- Put the worksheet's settings back. If the script stops before this, run it by hand.
EXECUTE IMMEDIATE $SNOWCHUTE_RESTORE;
UNSET SNOWCHUTE_RESTORE;
