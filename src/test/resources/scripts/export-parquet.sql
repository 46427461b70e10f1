-- Export ANALYTICS.PUBLIC.KINDS to s3://out/kinds/ as Parquet.
-- SENT is written as text, as Snowflake would otherwise cut or refuse its values.

-- Start clean, in case an earlier run stopped halfway.
ROLLBACK;

-- Settings that the script depends on.
ALTER SESSION SET QUOTED_IDENTIFIERS_IGNORE_CASE = FALSE;
ALTER SESSION SET AUTOCOMMIT = TRUE;
ALTER SESSION SET TRANSACTION_ABORT_ON_ERROR = TRUE;
ALTER SESSION SET TIMEZONE = 'UTC';
USE ROLE LOADER;
USE WAREHOUSE LOAD_WH;

-- Point at the folder in S3, until the session ends.
CREATE TEMPORARY STAGE IF NOT EXISTS ANALYTICS.PUBLIC.SNOWCHUTE_EXPORT_ATTEMPT
    URL = 's3://out/kinds/'
    STORAGE_INTEGRATION = S3_OUT;

-- Confirm that every value can be written exactly.
SELECT TO_BOOLEAN(CASE
    WHEN COUNT_IF(MOD(DATE_PART(NANOSECOND, SEEN), 1000000) <> 0) > 0
        THEN 'Stopped: A value of SEEN would not survive the export.'
    WHEN COUNT_IF(PARSE_JSON(TO_JSON(DOC)) <> DOC) > 0
        THEN 'Stopped: A value of DOC would not survive the export.'
    ELSE 'TRUE'
END) AS OK
FROM ANALYTICS.PUBLIC.KINDS;

-- Write the files. This fails rather than overwrite one.
COPY INTO '@ANALYTICS.PUBLIC.SNOWCHUTE_EXPORT_ATTEMPT/'
FROM (
    SELECT
        ID,
        NOTE,
        RATIO,
        DAY,
        SEEN,
        TO_VARCHAR(SENT, 'YYYY-MM-DD"T"HH24:MI:SS.FF9TZH:TZM') AS SENT,
        TO_JSON(DOC) AS DOC
    FROM ANALYTICS.PUBLIC.KINDS
)
FILE_FORMAT = (TYPE = PARQUET COMPRESSION = SNAPPY)
SINGLE = FALSE OVERWRITE = FALSE
HEADER = TRUE;
