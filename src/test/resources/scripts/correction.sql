-- Replace an earlier delivery in ANALYTICS.PUBLIC.WEEKS with 1 row from 1 file.
-- Snowchute skips the statements marked "worksheet only": it reads each result and decides itself.

-- Stop if the worksheet has uncommitted changes.
SELECT TO_BOOLEAN(CASE
    WHEN CURRENT_TRANSACTION() IS NOT NULL
        THEN 'Stopped: A transaction is open. Run COMMIT if it is yours to keep, or ROLLBACK if this script began it.'
    ELSE 'TRUE'
END) AS OK; -- worksheet only
USE ROLE LOADER;
USE WAREHOUSE LOAD_WH;

-- Note the worksheet's settings, then set those that the script depends on.
SHOW PARAMETERS IN SESSION; -- worksheet only
SET SNOWCHUTE_RESTORE = (
    SELECT NVL(GETVARIABLE('SNOWCHUTE_RESTORE'), 'ALTER SESSION SET '
        || LISTAGG($1 || ' = ' || IFF($1 = 'TIMEZONE', '''' || $2 || '''', $2), ' '))
    FROM TABLE(RESULT_SCAN(LAST_QUERY_ID()))
    WHERE $1 IN ('QUOTED_IDENTIFIERS_IGNORE_CASE', 'TRANSACTION_ABORT_ON_ERROR', 'TIMEZONE',
        'TWO_DIGIT_CENTURY_START', 'OPT_OUT_ERROR_LOGGING')
); -- worksheet only
ALTER SESSION SET QUOTED_IDENTIFIERS_IGNORE_CASE = FALSE; -- worksheet only
ALTER SESSION SET TRANSACTION_ABORT_ON_ERROR = TRUE; -- worksheet only
USE SCHEMA ANALYTICS.PUBLIC;

-- Point at the folder in S3, until the session ends.
CREATE TEMPORARY STAGE IF NOT EXISTS ANALYTICS.PUBLIC.SNOWCHUTE_S3_ATTEMPT_D950D30D
    URL = 's3://sales/weeks/';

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
SELECT TO_BOOLEAN(VERDICT) AS OK FROM TABLE(RESULT_SCAN(LAST_QUERY_ID())); -- worksheet only
DROP TABLE IF EXISTS ANALYTICS.PUBLIC.SNOWCHUTE_TRIAL_ATTEMPT_PROBE;

-- A trial table, which nobody else sees.
DROP TABLE IF EXISTS ANALYTICS.PUBLIC.SNOWCHUTE_TRIAL_ATTEMPT;
CREATE TEMPORARY TABLE ANALYTICS.PUBLIC.SNOWCHUTE_TRIAL_ATTEMPT (
    ID      NUMBER(38,0),
    SOLD_ON DATE,
    TOTAL   NUMBER(38,2)
);

-- Try 1 row from 1 file, all or nothing.
COPY INTO ANALYTICS.PUBLIC.SNOWCHUTE_TRIAL_ATTEMPT
FROM @ANALYTICS.PUBLIC.SNOWCHUTE_S3_ATTEMPT_D950D30D
FILES = ('1.csv')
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

-- Add up what arrived.
SELECT
    COUNT(*)                                                         AS ROW_TOTAL,
    COUNT(ID)                                                        AS ID_VALUES,
    SUM(ID)                                                          AS ID_SUM,
    COUNT(SOLD_ON)                                                   AS SOLD_ON_VALUES,
    SUM(DATEDIFF(DAY, TO_DATE('1970-01-01', 'YYYY-MM-DD'), SOLD_ON)) AS SOLD_ON_DAYS,
    COUNT(TOTAL)                                                     AS TOTAL_VALUES,
    SUM(TOTAL)                                                       AS TOTAL_SUM,
    NVL(COUNT_IF(TOTAL <> TRUNC(TOTAL, 1)), 0)                       AS TOTAL_DECIMALS
FROM ANALYTICS.PUBLIC.SNOWCHUTE_TRIAL_ATTEMPT;

-- Compare with the check. Any difference stops the script.
SELECT TO_BOOLEAN(CASE
    WHEN ROW_TOTAL <> 1
        THEN 'Stopped: The number of rows differs from the check.'
    WHEN ID_VALUES <> 1 OR ID_SUM <> 1
        THEN 'Stopped: The column ID differs from the check.'
    WHEN SOLD_ON_VALUES <> 1 OR SOLD_ON_DAYS <> 20514
        THEN 'Stopped: The column SOLD_ON differs from the check.'
    WHEN TOTAL_VALUES <> 1 OR TOTAL_SUM <> 12.75 OR TOTAL_DECIMALS <> 1
        THEN 'Stopped: The column TOTAL differs from the check.'
    ELSE 'TRUE'
END) AS OK
FROM TABLE(RESULT_SCAN(LAST_QUERY_ID())); -- worksheet only

-- Note each file's ranges of values and a hash of its rows. A corrected file can replace them by that.
SELECT COUNT(*) AS ROW_TOTAL, SUM(HASH(ID, SOLD_ON, TOTAL)) AS HASH_TOTAL,
    COUNT(SOLD_ON) AS VALUES_0, TO_VARCHAR(MIN(SOLD_ON), 'YYYY-MM-DD') AS MIN_0, TO_VARCHAR(MAX(SOLD_ON), 'YYYY-MM-DD') AS MAX_0,
    COUNT(ID) AS VALUES_1, TO_VARCHAR(MIN(ID)) AS MIN_1, TO_VARCHAR(MAX(ID)) AS MAX_1,
    COUNT(TOTAL) AS VALUES_2, TO_VARCHAR(MIN(TOTAL)) AS MIN_2, TO_VARCHAR(MAX(TOTAL)) AS MAX_2
FROM ANALYTICS.PUBLIC.SNOWCHUTE_TRIAL_ATTEMPT; -- optional

-- Count the rows that are new, changed and unchanged.
WITH SIDES AS (
    SELECT 1 AS IS_NEW, 0 AS IS_OLD, 0 AS IS_NEAR, HASH(ID, SOLD_ON, TOTAL) AS ROW_HASH, HASH(ID) AS KEY_0, HASH(SOLD_ON) AS KEY_1
    FROM ANALYTICS.PUBLIC.SNOWCHUTE_TRIAL_ATTEMPT
    UNION ALL
    SELECT 0, 1, 0, HASH(ID, SOLD_ON, TOTAL) AS ROW_HASH, HASH(ID) AS KEY_0, HASH(SOLD_ON) AS KEY_1
    FROM (SELECT * FROM ANALYTICS.PUBLIC.WEEKS
    WHERE SOLD_ON BETWEEN TO_DATE('2026-03-02', 'YYYY-MM-DD') AND TO_DATE('2026-03-03', 'YYYY-MM-DD')
    AND ID BETWEEN 1 AND 2
    AND TOTAL BETWEEN 4.25 AND 12.50)
    UNION ALL
    SELECT 0, 0, 1, HASH(ID, SOLD_ON, TOTAL) AS ROW_HASH, HASH(ID) AS KEY_0, HASH(SOLD_ON) AS KEY_1
    FROM ANALYTICS.PUBLIC.WEEKS
    WHERE SOLD_ON BETWEEN TO_DATE('2026-03-02', 'YYYY-MM-DD') AND TO_DATE('2026-03-02', 'YYYY-MM-DD')
), PER_ROW AS (
    SELECT SUM(IS_NEW) AS COMING, SUM(IS_OLD) AS GOING, SUM(IS_NEAR) AS NEARBY, MIN(KEY_0) AS K0, MIN(KEY_1) AS K1
    FROM SIDES GROUP BY ROW_HASH
)
SELECT SUM(COMING) AS NEW_ROWS, SUM(GOING) AS OLD_ROWS, SUM(LEAST(COMING, GOING)) AS UNCHANGED,
    COUNT_IF(COMING > GOING AND NEARBY > GOING) AS DOUBLED,
    COUNT(DISTINCT CASE WHEN COMING > 0 THEN K0 END) AS NEW_KEYS_0,
    COUNT(DISTINCT CASE WHEN GOING > 0 THEN K0 END) AS OLD_KEYS_0,
    COUNT(DISTINCT CASE WHEN COMING + GOING > 0 THEN K0 END) AS ALL_KEYS_0,
    COUNT(DISTINCT CASE WHEN COMING > 0 THEN K1 END) AS NEW_KEYS_1,
    COUNT(DISTINCT CASE WHEN GOING > 0 THEN K1 END) AS OLD_KEYS_1,
    COUNT(DISTINCT CASE WHEN COMING + GOING > 0 THEN K1 END) AS ALL_KEYS_1
FROM PER_ROW; -- optional

-- No row changes unless the script reaches COMMIT.
BEGIN;

-- Note the session and transaction. If the connection drops, they tell how this ended.
SELECT CURRENT_SESSION(), CURRENT_TRANSACTION(); -- optional

-- Wait for others who are changing rows, and keep them out until COMMIT.
DELETE FROM ANALYTICS.PUBLIC.WEEKS WHERE FALSE;

-- Count the rows that go.
SELECT COUNT(*) AS GOING FROM ANALYTICS.PUBLIC.WEEKS
WHERE SOLD_ON BETWEEN TO_DATE('2026-03-02', 'YYYY-MM-DD') AND TO_DATE('2026-03-03', 'YYYY-MM-DD')
    AND ID BETWEEN 1 AND 2
    AND TOTAL BETWEEN 4.25 AND 12.50;

-- Confirm that they are exactly the rows of weeks/1.csv.
SELECT CASE
    WHEN MAX(ROW_TOTAL) <> 2 OR MAX(HASH_TOTAL) <> -9034201967683188
        THEN 'Stopped: The table''s rows from weeks/1.csv are no longer as they were loaded. They have changed, or this correction has already been loaded.'
    ELSE 'TRUE'
END AS VERDICT
FROM (SELECT COUNT(*) AS ROW_TOTAL, SUM(HASH(ID, SOLD_ON, TOTAL)) AS HASH_TOTAL
FROM ANALYTICS.PUBLIC.WEEKS
WHERE SOLD_ON BETWEEN TO_DATE('2026-03-02', 'YYYY-MM-DD') AND TO_DATE('2026-03-03', 'YYYY-MM-DD')
    AND ID BETWEEN 1 AND 2
    AND TOTAL BETWEEN 4.25 AND 12.50);
SELECT TO_BOOLEAN(VERDICT) AS OK FROM TABLE(RESULT_SCAN(LAST_QUERY_ID())); -- worksheet only

-- Remove them.
DELETE FROM ANALYTICS.PUBLIC.WEEKS
WHERE SOLD_ON BETWEEN TO_DATE('2026-03-02', 'YYYY-MM-DD') AND TO_DATE('2026-03-03', 'YYYY-MM-DD')
    AND ID BETWEEN 1 AND 2
    AND TOTAL BETWEEN 4.25 AND 12.50;

-- Confirm that it removed that many.
SELECT TO_BOOLEAN(CASE
    WHEN $1 <> 2
        THEN 'Stopped: Other rows were added meanwhile among those to remove. Run ROLLBACK.'
    ELSE 'TRUE'
END) AS OK
FROM TABLE(RESULT_SCAN(LAST_QUERY_ID())); -- worksheet only

-- Load 1 row from 1 file, all or nothing.
COPY INTO ANALYTICS.PUBLIC.WEEKS (ID, SOLD_ON, TOTAL)
FROM @ANALYTICS.PUBLIC.SNOWCHUTE_S3_ATTEMPT_D950D30D
FILES = ('1.csv')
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

-- Confirm each file's rows. After "0 files processed" this fails too: they were loaded before.
SELECT TO_BOOLEAN(CASE
    WHEN NVL(COUNT_IF("status" = 'LOADED'), 0) <> 1
        THEN 'Stopped: Snowflake skipped a file that it has loaded before. Run ROLLBACK.'
    WHEN LISTAGG("rows_loaded", ',') WITHIN GROUP (ORDER BY "rows_loaded") <> '1'
        THEN 'Stopped: A file has other rows than the check counted. Run ROLLBACK.'
    ELSE 'TRUE'
END) AS OK
FROM TABLE(RESULT_SCAN(LAST_QUERY_ID())); -- worksheet only

-- Keep the rows.
COMMIT;

-- The trial is over.
DROP TABLE IF EXISTS ANALYTICS.PUBLIC.SNOWCHUTE_TRIAL_ATTEMPT; -- optional

-- A look at the table.
SELECT * FROM ANALYTICS.PUBLIC.WEEKS LIMIT 100; -- optional

-- What Snowflake recorded for this load.
SELECT * FROM ANALYTICS.INFORMATION_SCHEMA.LOAD_HISTORY
WHERE SCHEMA_NAME = 'PUBLIC' AND TABLE_NAME = 'WEEKS'
ORDER BY LAST_LOAD_TIME DESC
LIMIT 1; -- optional

-- Put the worksheet's settings back. If the script stops before this, run it by hand.
EXECUTE IMMEDIATE $SNOWCHUTE_RESTORE; -- worksheet only
UNSET SNOWCHUTE_RESTORE; -- worksheet only
