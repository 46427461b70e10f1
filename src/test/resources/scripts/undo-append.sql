-- Undo load ATTEMPT of ANALYTICS.PUBLIC.UNDO_APPEND, made at TIME.
-- The column CHANNEL was added, and stays.
-- Snowflake's own history still lists the load.

-- Start clean, in case an earlier run stopped halfway.
ROLLBACK;

-- Settings that the script depends on.
ALTER SESSION SET QUOTED_IDENTIFIERS_IGNORE_CASE = FALSE;
ALTER SESSION SET AUTOCOMMIT = TRUE;
ALTER SESSION SET TRANSACTION_ABORT_ON_ERROR = TRUE;
USE ROLE LOADER;
USE WAREHOUSE LOAD_WH;

-- A clone of the table as it is now, as the way back.
CREATE TABLE ANALYTICS.PUBLIC.UNDO_APPEND_BEFORE_UNDO_ATTEMPT CLONE ANALYTICS.PUBLIC.UNDO_APPEND;

-- The rows as they were just before the load was committed.
DROP TABLE IF EXISTS ANALYTICS.PUBLIC.SNOWCHUTE_BEFORE_ATTEMPT;
CREATE TEMPORARY TABLE ANALYTICS.PUBLIC.SNOWCHUTE_BEFORE_ATTEMPT AS
SELECT * FROM ANALYTICS.PUBLIC.UNDO_APPEND BEFORE(STATEMENT => 'QUERY');

-- No row changes unless the script reaches COMMIT.
BEGIN;

-- Note the session and transaction. If the connection drops, they tell how this ended.
SELECT CURRENT_SESSION(), CURRENT_TRANSACTION();

-- Wait for others who are changing rows, and keep them out until COMMIT.
DELETE FROM ANALYTICS.PUBLIC.UNDO_APPEND WHERE FALSE;

-- Confirm that the table is still as the load left it.
SELECT TO_BOOLEAN(CASE
    WHEN (SELECT HASH_AGG(*) FROM ANALYTICS.PUBLIC.UNDO_APPEND)
        <> (SELECT HASH_AGG(*) FROM ANALYTICS.PUBLIC.UNDO_APPEND AT(STATEMENT => 'QUERY'))
        THEN 'Stopped: The table has changed since that load, so it is not undone.'
    ELSE 'TRUE'
END) AS OK;

-- Remove today's rows.
DELETE FROM ANALYTICS.PUBLIC.UNDO_APPEND;

-- Confirm that nobody added rows in the last moment.
SELECT TO_BOOLEAN(CASE
    WHEN $1 <> (SELECT COUNT(*) FROM ANALYTICS.PUBLIC.UNDO_APPEND_BEFORE_UNDO_ATTEMPT)
        THEN 'Stopped: The table has changed since that load, so it is not undone.'
    ELSE 'TRUE'
END) AS OK
FROM TABLE(RESULT_SCAN(LAST_QUERY_ID()));

-- Put back the earlier ones.
INSERT INTO ANALYTICS.PUBLIC.UNDO_APPEND (ID, ZIP, SOLD_ON, TOTAL, CHANNEL)
SELECT ID, ZIP, SOLD_ON, TOTAL, CHANNEL
FROM ANALYTICS.PUBLIC.SNOWCHUTE_BEFORE_ATTEMPT;

-- Keep that.
COMMIT;
DROP TABLE IF EXISTS ANALYTICS.PUBLIC.SNOWCHUTE_BEFORE_ATTEMPT;
