-- Create ANALYTICS.PUBLIC.SALES with 1 row from 1 file.
-- No warehouse is named, so the session's own is used.

-- Start clean, in case an earlier run stopped halfway.
ROLLBACK;

-- Settings that the script depends on.
ALTER SESSION SET QUOTED_IDENTIFIERS_IGNORE_CASE = FALSE;
ALTER SESSION SET AUTOCOMMIT = TRUE;
ALTER SESSION SET TRANSACTION_ABORT_ON_ERROR = TRUE;

-- Point at the folder in S3, until the session ends.
-- Put in AWS keys that may read it; temporary keys also need AWS_TOKEN.
CREATE TEMPORARY STAGE IF NOT EXISTS ANALYTICS.PUBLIC.SNOWCHUTE_S3_ATTEMPT_5374EB74
    URL = 's3://sales/2026/'
    CREDENTIALS = (AWS_KEY_ID = '<access key ID>' AWS_SECRET_KEY = '<secret access key>');

-- The new table. This fails if the name is taken, so nothing is overwritten.
-- If an earlier run of this script made it, go on from the next statement.
CREATE TABLE ANALYTICS.PUBLIC.SALES (
    ID      NUMBER(38,0),
    ZIP     VARCHAR,
    SOLD_ON DATE,
    TOTAL   NUMBER(38,2)
)
COMMENT = 'Created by Snowchute, load ATTEMPT';

-- No row changes unless the script reaches COMMIT.
BEGIN;

-- Note the session and transaction. If the connection drops, they tell how this ended.
SELECT CURRENT_SESSION(), CURRENT_TRANSACTION();

-- Load 1 row from 1 file, all or nothing.
COPY INTO ANALYTICS.PUBLIC.SALES
FROM @ANALYTICS.PUBLIC.SNOWCHUTE_S3_ATTEMPT_5374EB74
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
PURGE = FALSE FORCE = FALSE TRUNCATECOLUMNS = FALSE RETURN_FAILED_ONLY = FALSE;

-- Add up what arrived.
SELECT
    COUNT(*)                                                         AS ROW_TOTAL,
    COUNT(ID)                                                        AS ID_VALUES,
    SUM(ID)                                                          AS ID_SUM,
    COUNT(ZIP)                                                       AS ZIP_VALUES,
    SUM(LENGTH(ZIP))                                                 AS ZIP_CHARACTERS,
    COUNT(SOLD_ON)                                                   AS SOLD_ON_VALUES,
    SUM(DATEDIFF(DAY, TO_DATE('1970-01-01', 'YYYY-MM-DD'), SOLD_ON)) AS SOLD_ON_DAYS,
    COUNT(TOTAL)                                                     AS TOTAL_VALUES,
    SUM(TOTAL)                                                       AS TOTAL_SUM,
    NVL(COUNT_IF(TOTAL <> TRUNC(TOTAL, 0)), 0)                       AS TOTAL_DECIMALS
FROM ANALYTICS.PUBLIC.SALES;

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
