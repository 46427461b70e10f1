-- Creates ANALYTICS.PUBLIC.SALES with 2 rows from 2 files.
-- No warehouse is named, so the session's own is used.

-- Start clean, in case an earlier run stopped halfway.
ROLLBACK;

-- Settings that the load depends on.
ALTER SESSION SET QUOTED_IDENTIFIERS_IGNORE_CASE = FALSE;
ALTER SESSION SET TIMEZONE = 'UTC';

-- Point at the folder in S3, until the session ends.
CREATE TEMPORARY STAGE IF NOT EXISTS ANALYTICS.PUBLIC.SNOWCHUTE_S3_ATTEMPT
    URL = 's3://sales/2026/'
    STORAGE_INTEGRATION = S3_SALES;

-- The new table. This fails if the name is taken, so nothing is overwritten.
CREATE TABLE ANALYTICS.PUBLIC.SALES (
    TOTAL       NUMBER(38,2),
    ID          NUMBER(38,0),
    CHANNEL     VARCHAR,
    ZIP         VARCHAR,
    SOLD_ON     DATE,
    SOURCE_FILE VARCHAR,
    SOURCE_ROW  NUMBER(38,0),
    LOADED_AT   TIMESTAMP_LTZ
);

-- No row is kept unless the script reaches COMMIT.
BEGIN;

-- Load 1 row from 1 file, all or nothing.
COPY INTO ANALYTICS.PUBLIC.SALES
FROM (
    SELECT
        TO_NUMBER($1, 38, 2),     -- TOTAL
        TO_NUMBER($2, 38, 0),     -- ID
        $3,                       -- CHANNEL
        NULL,                     -- ZIP
        NULL,                     -- SOLD_ON
        METADATA$FILENAME,        -- SOURCE_FILE
        METADATA$FILE_ROW_NUMBER, -- SOURCE_ROW
        METADATA$START_SCAN_TIME  -- LOADED_AT
    FROM @ANALYTICS.PUBLIC.SNOWCHUTE_S3_ATTEMPT
)
FILES = ('april.csv.gz')
FILE_FORMAT = (
    TYPE                         = CSV
    COMPRESSION                  = GZIP
    ENCODING                     = 'UTF8'
    FIELD_DELIMITER              = ';'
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

-- Load 1 row from 1 file, all or nothing.
COPY INTO ANALYTICS.PUBLIC.SALES
FROM (
    SELECT
        TO_NUMBER($4, 38, 2),      -- TOTAL
        TO_NUMBER($1, 38, 0),      -- ID
        NULL,                      -- CHANNEL
        $2,                        -- ZIP
        TO_DATE($3, 'YYYY-MM-DD'), -- SOLD_ON
        METADATA$FILENAME,         -- SOURCE_FILE
        METADATA$FILE_ROW_NUMBER,  -- SOURCE_ROW
        METADATA$START_SCAN_TIME   -- LOADED_AT
    FROM @ANALYTICS.PUBLIC.SNOWCHUTE_S3_ATTEMPT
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

-- Keep the rows.
COMMIT;

-- A look at the table.
SELECT * FROM ANALYTICS.PUBLIC.SALES LIMIT 100;

-- What Snowflake recorded for this load.
SELECT * FROM ANALYTICS.INFORMATION_SCHEMA.LOAD_HISTORY
WHERE SCHEMA_NAME = 'PUBLIC' AND TABLE_NAME = 'SALES'
ORDER BY LAST_LOAD_TIME DESC
LIMIT 2;
