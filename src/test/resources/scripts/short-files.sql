-- Replace an earlier delivery in ANALYTICS.PUBLIC.SALES with the rows of every file like *.csv.
-- Snowchute has not checked later files. COPY fails at a number that would change, but may miss a totals row, a short row or swapped columns.

-- Stop if a transaction is open, as this script would commit it.
SELECT TO_BOOLEAN(IFF(CURRENT_TRANSACTION() IS NOT NULL, 'Stopped: A transaction is open. COMMIT it, or ROLLBACK if this script began it.', 'TRUE')) AS OK;

-- Note the worksheet's settings, then set those that the script depends on.
SHOW PARAMETERS IN SESSION;
SET SNOWCHUTE_RESTORE = (
    SELECT NVL(GETVARIABLE('SNOWCHUTE_RESTORE'), 'ALTER SESSION SET '
        || LISTAGG($1 || ' = ' || IFF($1 = 'TIMEZONE', '''' || $2 || '''', $2), ' '))
    FROM TABLE(RESULT_SCAN(LAST_QUERY_ID()))
    WHERE $1 IN ('QUOTED_IDENTIFIERS_IGNORE_CASE', 'TRANSACTION_ABORT_ON_ERROR', 'TIMEZONE',
        'TWO_DIGIT_CENTURY_START', 'OPT_OUT_ERROR_LOGGING')
);
ALTER SESSION SET TRANSACTION_ABORT_ON_ERROR = TRUE;

-- Where the files are.
CREATE OR REPLACE TEMPORARY STAGE ANALYTICS.PUBLIC.SNOWCHUTE_SALES_STAGE
    URL = 's3://sales/2026/';

-- How the files are read.
CREATE OR REPLACE TEMPORARY FILE FORMAT ANALYTICS.PUBLIC.SNOWCHUTE_SALES_FORMAT
    TYPE                         = CSV
    FIELD_OPTIONALLY_ENCLOSED_BY = '"'
    ESCAPE_UNENCLOSED_FIELD      = NONE
    SKIP_HEADER                  = 1
    SKIP_BLANK_LINES             = TRUE
    NULL_IF                      = ('\\N');

-- A temporary table for the incoming rows.
CREATE OR REPLACE TEMPORARY TABLE ANALYTICS.PUBLIC.SNOWCHUTE_SALES_ROWS AS
SELECT ID, ZIP, SOLD_ON, TOTAL, SOURCE_FILE
FROM ANALYTICS.PUBLIC.SALES LIMIT 0;

-- Load all rows or none.
COPY INTO ANALYTICS.PUBLIC.SNOWCHUTE_SALES_ROWS
FROM (
    SELECT
        IFF(TO_BOOLEAN(IFF(
            EQUAL_NULL(NVL(NVL(NVL($5, $6), $7), $8), NULL),
            'TRUE', 'Too many fields')),
            TO_NUMBER(REGEXP_REPLACE($1, '^(-?0[0-9].*|.*[.][0-9]{0}0*[1-9][0-9]*)$', '\\1 would change'), 38, 0), NULL), -- ID
        $2,                        -- ZIP
        TO_DATE($3, 'YYYY-MM-DD'), -- SOLD_ON
        TO_NUMBER(REGEXP_REPLACE($4, '^(-?0[0-9].*|.*[.][0-9]{2}0*[1-9][0-9]*)$', '\\1 would change'), 38, 2), -- TOTAL
        METADATA$FILENAME          -- SOURCE_FILE
    FROM @ANALYTICS.PUBLIC.SNOWCHUTE_SALES_STAGE
)
PATTERN = '(/?|(.*/)?2026/)[^/]*\\.csv'
FILE_FORMAT = (FORMAT_NAME = 'ANALYTICS.PUBLIC.SNOWCHUTE_SALES_FORMAT')
ON_ERROR = ABORT_STATEMENT;

-- No row changes unless the script reaches COMMIT.
BEGIN;

-- Remove the earlier rows of these files.
DELETE FROM ANALYTICS.PUBLIC.SALES
WHERE SOURCE_FILE IN (SELECT SOURCE_FILE FROM ANALYTICS.PUBLIC.SNOWCHUTE_SALES_ROWS);

-- Add their rows.
INSERT INTO ANALYTICS.PUBLIC.SALES (ID, ZIP, SOLD_ON, TOTAL, SOURCE_FILE)
SELECT ID, ZIP, SOLD_ON, TOTAL, SOURCE_FILE
FROM ANALYTICS.PUBLIC.SNOWCHUTE_SALES_ROWS;
COMMIT;

-- What Snowflake recorded.
SELECT * FROM ANALYTICS.INFORMATION_SCHEMA.LOAD_HISTORY
WHERE SCHEMA_NAME = 'PUBLIC' AND TABLE_NAME = 'SNOWCHUTE_SALES_ROWS'
ORDER BY LAST_LOAD_TIME DESC LIMIT 100;
DROP TABLE IF EXISTS ANALYTICS.PUBLIC.SNOWCHUTE_SALES_ROWS;

-- Put the worksheet's settings back. If the script stops before this, run it by hand.
EXECUTE IMMEDIATE $SNOWCHUTE_RESTORE;
UNSET SNOWCHUTE_RESTORE;
