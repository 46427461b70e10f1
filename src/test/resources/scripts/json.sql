-- Create ANALYTICS.PUBLIC.SALES with 1 row from 1 file.
-- No warehouse is named, so the session's own is used.

-- Start clean, in case an earlier run stopped halfway.
ROLLBACK;

-- Settings that the script depends on.
ALTER SESSION SET QUOTED_IDENTIFIERS_IGNORE_CASE = FALSE;
ALTER SESSION SET AUTOCOMMIT = TRUE;
ALTER SESSION SET TRANSACTION_ABORT_ON_ERROR = TRUE;

-- Point at the folder in S3, until the session ends.
CREATE TEMPORARY STAGE IF NOT EXISTS ANALYTICS.PUBLIC.SNOWCHUTE_S3_ATTEMPT_0A7DDA3F
    URL = 's3://sales/';

-- The new table. This fails if the name is taken, so nothing is overwritten.
-- If an earlier run of this script made it, go on from the next statement.
CREATE TABLE ANALYTICS.PUBLIC.SALES (
    ID          NUMBER(38,0),
    USER_NAME   VARCHAR,
    TAGS        VARIANT,
    SOURCE_FILE VARCHAR
)
COMMENT = 'Created by Snowchute, load ATTEMPT';

-- No row changes unless the script reaches COMMIT.
BEGIN;

-- Note the session and transaction. If the connection drops, they tell how this ended.
SELECT CURRENT_SESSION(), CURRENT_TRANSACTION();

-- Load 1 row from 1 file, all or nothing.
COPY INTO ANALYTICS.PUBLIC.SALES
FROM (
    SELECT
        TO_NUMBER($1:"id"::VARCHAR, 38, 0),             -- ID
        $1:"user"."name"::VARCHAR,                      -- USER_NAME
        IFF(IS_NULL_VALUE($1:"tags"), NULL, $1:"tags"), -- TAGS
        METADATA$FILENAME                               -- SOURCE_FILE
    FROM @ANALYTICS.PUBLIC.SNOWCHUTE_S3_ATTEMPT_0A7DDA3F
)
FILES = ('events.json')
FILE_FORMAT = (
    TYPE              = JSON
    COMPRESSION       = NONE
    STRIP_OUTER_ARRAY = TRUE
    STRIP_NULL_VALUES = FALSE
    ALLOW_DUPLICATE   = FALSE
)
ON_ERROR = ABORT_STATEMENT
PURGE = FALSE FORCE = FALSE TRUNCATECOLUMNS = FALSE RETURN_FAILED_ONLY = FALSE;

-- Add up what arrived.
SELECT
    COUNT(*)                 AS ROW_TOTAL,
    COUNT(ID)                AS ID_VALUES,
    SUM(ID)                  AS ID_SUM,
    COUNT(USER_NAME)         AS USER_NAME_VALUES,
    SUM(LENGTH(USER_NAME))   AS USER_NAME_CHARACTERS,
    COUNT(TAGS)              AS TAGS_VALUES,
    COUNT(SOURCE_FILE)       AS SOURCE_FILE_VALUES,
    SUM(LENGTH(SOURCE_FILE)) AS SOURCE_FILE_CHARACTERS
FROM ANALYTICS.PUBLIC.SALES;

-- Compare with the check. Any difference stops the script.
SELECT TO_BOOLEAN(CASE
    WHEN ROW_TOTAL <> 1
        THEN 'Stopped: The number of rows differs from the check.'
    WHEN ID_VALUES <> 1 OR ID_SUM <> 1
        THEN 'Stopped: The column ID differs from the check.'
    WHEN USER_NAME_VALUES <> 1 OR USER_NAME_CHARACTERS <> 3
        THEN 'Stopped: The column USER_NAME differs from the check.'
    WHEN TAGS_VALUES <> 1
        THEN 'Stopped: The column TAGS differs from the check.'
    WHEN SOURCE_FILE_VALUES <> 1 OR SOURCE_FILE_CHARACTERS <> 11
        THEN 'Stopped: The column SOURCE_FILE differs from the check.'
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
