-- Undo load ATTEMPT of ANALYTICS.PUBLIC.UNDO_CREATE, made at TIME.

-- Start clean, in case an earlier run stopped halfway.
ROLLBACK;

-- Settings that the script depends on.
ALTER SESSION SET QUOTED_IDENTIFIERS_IGNORE_CASE = FALSE;
ALTER SESSION SET AUTOCOMMIT = TRUE;
ALTER SESSION SET TRANSACTION_ABORT_ON_ERROR = TRUE;
USE ROLE LOADER;
USE WAREHOUSE LOAD_WH;

-- Confirm that the table is still as the load left it.
SELECT TO_BOOLEAN(CASE
    WHEN (SELECT HASH_AGG(*) FROM ANALYTICS.PUBLIC.UNDO_CREATE)
        <> -3842479713348799534
        THEN 'Stopped: The table has changed since that load, so it is not undone.'
    ELSE 'TRUE'
END) AS OK;

-- The table as it is now stays, under another name, as the way back.
ALTER TABLE ANALYTICS.PUBLIC.UNDO_CREATE RENAME TO ANALYTICS.PUBLIC.UNDO_CREATE_BEFORE_UNDO_ATTEMPT;
