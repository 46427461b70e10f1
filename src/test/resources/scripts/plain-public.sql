-- Creates ANALYTICS.PUBLIC.SALES with 1 row from 1 file.

-- Start clean, in case an earlier run stopped halfway.
ROLLBACK;

-- Settings that the load depends on.
ALTER SESSION SET QUOTED_IDENTIFIERS_IGNORE_CASE = FALSE;
USE ROLE LOADER;
USE WAREHOUSE LOAD_WH;

-- Point at the folder in S3, until the session ends.
CREATE TEMPORARY STAGE IF NOT EXISTS ANALYTICS.PUBLIC.SNOWCHUTE_S3_ATTEMPT
    URL = 's3://sales/2026/';

-- The new table. This fails if the name is taken, so nothing is overwritten.
CREATE TABLE ANALYTICS.PUBLIC.SALES (
    ID      NUMBER(38,0),
    ZIP     VARCHAR,
    SOLD_ON DATE,
    TOTAL   NUMBER(38,2)
);

-- No row is kept unless the script reaches COMMIT.
BEGIN;

-- Load 1 row from 1 file, all or nothing.
COPY INTO ANALYTICS.PUBLIC.SALES
FROM @ANALYTICS.PUBLIC.SNOWCHUTE_S3_ATTEMPT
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

-- Keep the rows.
COMMIT;

-- A look at the table.
SELECT * FROM ANALYTICS.PUBLIC.SALES LIMIT 100;

-- What Snowflake recorded for this load.
SELECT * FROM ANALYTICS.INFORMATION_SCHEMA.LOAD_HISTORY
WHERE SCHEMA_NAME = 'PUBLIC' AND TABLE_NAME = 'SALES'
ORDER BY LAST_LOAD_TIME DESC
LIMIT 1;
