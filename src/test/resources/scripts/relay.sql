-- Creates ANALYTICS.PUBLIC.SALES with 1 row from 1 file. Leaves out 1 rejected row.
-- No warehouse is named, so the session's own is used.

-- Start clean, in case an earlier run stopped halfway.
ROLLBACK;

-- Settings that the load depends on.
ALTER SESSION SET QUOTED_IDENTIFIERS_IGNORE_CASE = FALSE;

-- A place for the checked rows, until the session ends.
CREATE TEMPORARY STAGE IF NOT EXISTS ANALYTICS.PUBLIC.SNOWCHUTE_PARTS_ATTEMPT;

-- Snowchute writes each part just before it uploads it. PUT does not run in a worksheet.
PUT 'file:///parts/ragged_ce4bd1104e8e_1.csv.gz'
    @ANALYTICS.PUBLIC.SNOWCHUTE_PARTS_ATTEMPT AUTO_COMPRESS = FALSE SOURCE_COMPRESSION = GZIP OVERWRITE = TRUE;

-- The new table. This fails if the name is taken, so nothing is overwritten.
CREATE TABLE ANALYTICS.PUBLIC.SALES (
    A NUMBER(38,0),
    B NUMBER(38,0)
);

-- No row is kept unless the script reaches COMMIT.
BEGIN;

-- Load 1 row from 1 file, all or nothing.
COPY INTO ANALYTICS.PUBLIC.SALES
FROM @ANALYTICS.PUBLIC.SNOWCHUTE_PARTS_ATTEMPT
FILES = ('ragged_ce4bd1104e8e_1.csv.gz')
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

-- Keep the rows.
COMMIT;

-- A look at the table.
SELECT * FROM ANALYTICS.PUBLIC.SALES LIMIT 100;

-- What Snowflake recorded for this load.
SELECT * FROM ANALYTICS.INFORMATION_SCHEMA.LOAD_HISTORY
WHERE SCHEMA_NAME = 'PUBLIC' AND TABLE_NAME = 'SALES'
ORDER BY LAST_LOAD_TIME DESC
LIMIT 1;
