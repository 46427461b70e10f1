-- Creates ANALYTICS.PUBLIC.SALES with 2 rows from 1 file.
-- No warehouse is named, so the session's own is used.

-- Start clean, in case an earlier run stopped halfway.
ROLLBACK;

-- Settings that the load depends on.
ALTER SESSION SET QUOTED_IDENTIFIERS_IGNORE_CASE = FALSE;
ALTER SESSION SET TIMEZONE = 'UTC';
ALTER SESSION SET TWO_DIGIT_CENTURY_START = 1950;

-- Point at the folder in S3, until the session ends.
CREATE TEMPORARY STAGE IF NOT EXISTS ANALYTICS.PUBLIC.SNOWCHUTE_S3_ATTEMPT
    URL = 's3://sales/'
    STORAGE_INTEGRATION = S3_SALES;

-- The new table. This fails if the name is taken, so nothing is overwritten.
CREATE TABLE ANALYTICS.PUBLIC.SALES (
    TAG         DATE,
    "EMPFÄNGER" VARCHAR,
    BETRAG      NUMBER(38,2),
    GEBUCHT     TIMESTAMP_TZ,
    "GEPRÜFT"   BOOLEAN
);

-- No row is kept unless the script reaches COMMIT.
BEGIN;

-- Load 2 rows from 1 file, all or nothing.
COPY INTO ANALYTICS.PUBLIC.SALES
FROM (
    SELECT
        TO_DATE($1, 'DD.MM.YY'), -- TAG
        $2,                      -- EMPFÄNGER
        TO_NUMBER(REPLACE(REGEXP_REPLACE(REGEXP_REPLACE(REGEXP_REPLACE(NULLIF($3, 'NA'), '[€.) \u00A0\u202F]', ''), '^[(−]', '-'), '^(.+)-$', '-\\1'), ',', '.'), 38, 2), -- BETRAG
        CASE
            WHEN REGEXP_SUBSTR($4, '^[0-9]{4}-[0-9]{1,2}-[0-9]{1,2}T[0-9]{1,2}:[0-9]{2}:[0-9]{2}Z$') IS NOT NULL
            THEN TO_TIMESTAMP_TZ(REPLACE($4, 'Z', '+00:00'), 'YYYY-MM-DD"T"HH24:MI:SSTZH:TZM')
            ELSE TO_TIMESTAMP_TZ($4, 'YYYY-MM-DD"T"HH24:MI:SS.FFTZH:TZM')
        END, -- GEBUCHT
        TO_BOOLEAN($5)           -- GEPRÜFT
    FROM @ANALYTICS.PUBLIC.SNOWCHUTE_S3_ATTEMPT
)
FILES = ('bank.csv')
FILE_FORMAT = (
    TYPE                         = CSV
    COMPRESSION                  = NONE
    ENCODING                     = 'UTF8'
    FIELD_DELIMITER              = ';'
    FIELD_OPTIONALLY_ENCLOSED_BY = '"'
    ESCAPE                       = NONE
    ESCAPE_UNENCLOSED_FIELD      = NONE
    SKIP_HEADER                  = 3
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
LIMIT 1;
