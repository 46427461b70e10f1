package dev.snowchute.standin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.sql.SQLException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PrivilegesTest extends DriverFixture {

    @BeforeEach
    void becomeNarrow() throws Exception {
        put("a.csv", "1,2\n");
        administer("CREATE ROLE narrow", "GRANT ROLE narrow TO USER analyst");
        grant("USAGE ON WAREHOUSE load_wh", "USAGE ON DATABASE analytics", "USAGE ON SCHEMA public");
        sql("USE ROLE narrow");
    }

    @Test
    void containersNeedUsage() throws SQLException {
        assertThat(columns("SHOW SCHEMAS IN DATABASE analytics", "name"))
                .containsExactly("INFORMATION_SCHEMA", "PUBLIC");
        assertFails(2043, "USE SCHEMA raw");
        assertFails(2043, "SHOW TABLES IN SCHEMA raw");
        assertFails(2003, "CREATE TEMPORARY TABLE raw.u (a INT)");
        grant("CREATE TABLE ON SCHEMA raw");
        assertFails(3001, "CREATE TABLE raw.u (a INT)");
        grant("SELECT ON TABLE t");
        administer("REVOKE USAGE ON DATABASE analytics FROM ROLE narrow");
        assertFails(2003, "SELECT * FROM t");
        assertThat(sql("SHOW DATABASES")).isEmpty();
        assertThat(sql("SHOW TABLES IN ACCOUNT")).isEmpty();
    }

    @Test
    void aLoadNeedsInsertAndRead() throws SQLException {
        assertFails(2003, "COPY INTO t FROM @s");
        assertFails(2003, "DESC TABLE t");
        grant("SELECT ON TABLE t");
        assertFails(3001, "COPY INTO t FROM @s");
        assertFails(3001, "INSERT INTO t VALUES ('a', 'b')");
        grant("INSERT ON TABLE t");
        assertFails(2003, "COPY INTO t FROM @s");
        grant("READ ON STAGE s");
        sql("COPY INTO t FROM @s");
        assertThat(sql("SELECT table_name FROM information_schema.load_history"))
                .containsExactly("T");
        administer("REVOKE SELECT ON TABLE t FROM ROLE narrow");
        assertFails(3001, "SELECT * FROM t");
        administer("REVOKE ALL ON TABLE t FROM ROLE narrow");
        assertThat(sql("SELECT * FROM information_schema.load_history")).isEmpty();
        assertThat(sql("SHOW TABLES")).isEmpty();
    }

    @Test
    void changingAStagesFilesNeedsWrite() throws Exception {
        assertThatThrownBy(() -> grant("WRITE ON STAGE s")).hasMessageStartingWith("003038");
        grant("READ ON STAGE s");
        assertThatThrownBy(() -> put("b.csv", ""))
                .hasMessageContaining("Insufficient privileges to operate on stage 'S'");
        assertFails(3001, "REMOVE @s");
        grant("WRITE ON STAGE s");
        put("b.csv", "");
        assertThat(sql("REMOVE @s")).hasSize(2);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " -> ", textBlock = """
            CREATE TABLE u (a INT) -> CREATE TABLE ON SCHEMA public
            CREATE TEMPORARY STAGE u -> CREATE STAGE ON SCHEMA public
            CREATE TEMPORARY FILE FORMAT u -> CREATE FILE FORMAT ON SCHEMA public
            CREATE SCHEMA u -> CREATE SCHEMA ON DATABASE analytics
            CREATE DATABASE u -> CREATE DATABASE ON ACCOUNT
            ALTER WAREHOUSE load_wh SUSPEND -> OPERATE ON WAREHOUSE load_wh
            """)
    void needsItsPrivilege(String statement, String privilege) throws SQLException {
        assertFails(3001, statement);
        grant(privilege);
        sql(statement);
    }

    @Test
    void onlyOwnersAlterDropReplaceAndGrant() throws SQLException {
        sql("CREATE TEMPORARY TABLE mine (a INT)");
        sql("ALTER TABLE mine ADD COLUMN b INT");
        sql("DROP TABLE mine");
        grant("ALL ON TABLE t", "ALL PRIVILEGES ON SCHEMA public");
        assertFails(3001, "ALTER TABLE t ADD COLUMN c INT");
        assertFails(3001, "DROP TABLE t");
        assertFails(3001, "CREATE OR REPLACE TABLE t (a INT)");
        assertFails(3001, "GRANT SELECT ON TABLE t TO ROLE public");
        assertFails(3001, "GRANT CREATE DATABASE ON ACCOUNT TO ROLE narrow");
        administer("CREATE OR REPLACE TABLE t (a INT)");
        assertFails(2003, "SELECT * FROM t");
    }

    @Test
    void integrationsAndFormatsNeedUsage() throws SQLException {
        standIn.addIntegration("LAKE", "id", "secret", "*");
        administer("CREATE FILE FORMAT f", "CREATE STAGE outer_stage URL = 's3://lake/' STORAGE_INTEGRATION = lake");
        grant("CREATE STAGE ON SCHEMA public", "INSERT ON TABLE t", "READ ON STAGE s", "USAGE ON STAGE outer_stage");
        String create = "CREATE STAGE mine URL = 's3://lake/' STORAGE_INTEGRATION = lake";
        String copy = "COPY INTO t FROM @s FILE_FORMAT = (FORMAT_NAME = 'f')";
        assertThat(sql("SHOW STORAGE INTEGRATIONS")).isEmpty();
        assertThat(sql("SHOW FILE FORMATS")).isEmpty();
        assertFails(2003, create);
        assertFails(2003, "LIST @outer_stage");
        assertFails(2003, copy);
        grant("USAGE ON INTEGRATION lake", "USAGE ON FILE FORMAT f");
        sql(create);
        sql(copy);
    }

    @Test
    void rolesInheritFromRolesAndPublic() throws SQLException {
        administer(
                "CREATE ROLE reader",
                "CREATE ROLE stranger",
                "GRANT ROLE reader TO ROLE narrow",
                "GRANT SELECT ON TABLE t TO ROLE reader",
                "GRANT INSERT ON TABLE t TO ROLE public");
        sql("INSERT INTO t VALUES ('a', 'b')");
        assertThat(sql("SELECT * FROM t")).hasSize(1);
        assertThat(sql("SELECT CURRENT_AVAILABLE_ROLES()"))
                .containsExactly("[\"LOADER\",\"NARROW\",\"PUBLIC\",\"READER\"]");
        assertThat(
                        sql(
                                "SELECT IS_ROLE_IN_SESSION('READER'), IS_ROLE_IN_SESSION('reader'), IS_ROLE_IN_SESSION('LOADER')"))
                .containsExactly("TRUE|FALSE|FALSE");
        assertThat(columns("SHOW ROLES", "name", "is_current", "is_inherited"))
                .containsExactly("LOADER|N|N", "NARROW|Y|N", "PUBLIC|N|Y", "READER|N|Y");
        assertFails(2043, "USE ROLE stranger");
        assertRefused(390189, "role", "stranger");
        assertThatThrownBy(() -> administer("GRANT ROLE narrow TO ROLE reader")).hasMessageContaining("cycle");
        administer("REVOKE ROLE reader FROM ROLE narrow");
        assertFails(3001, "SELECT * FROM t");
    }

    @Test
    void grantsAreListed() throws SQLException {
        String[] shown = {"privilege", "granted_on", "name", "granted_to", "grantee_name", "grant_option", "granted_by"
        };
        assertFails(2003, "SHOW GRANTS ON TABLE t");
        grant("INSERT ON TABLE t");
        administer("CREATE ROLE reader", "GRANT ROLE reader TO ROLE narrow");
        assertThat(columns("SHOW GRANTS ON TABLE t", shown))
                .containsExactly(
                        "OWNERSHIP|TABLE|ANALYTICS.PUBLIC.T|ROLE|LOADER|true|LOADER",
                        "INSERT|TABLE|ANALYTICS.PUBLIC.T|ROLE|NARROW|false|LOADER");
        assertThat(columns("SHOW GRANTS ON SCHEMA analytics.public", "privilege", "granted_by_role_type"))
                .containsExactly("OWNERSHIP|ROLE", "USAGE|ROLE");
        assertThat(columns("SHOW GRANTS ON ACCOUNT", "privilege", "grantee_name"))
                .containsExactly("CREATE DATABASE|LOADER");
        assertThat(columns("SHOW GRANTS TO ROLE narrow", "privilege", "granted_on", "name"))
                .containsExactly(
                        "USAGE|WAREHOUSE|LOAD_WH",
                        "USAGE|DATABASE|ANALYTICS",
                        "USAGE|SCHEMA|ANALYTICS.PUBLIC",
                        "INSERT|TABLE|ANALYTICS.PUBLIC.T",
                        "USAGE|ROLE|READER");
    }

    @Test
    void aWarehouseMustBeUsableAndAbleToRun() throws SQLException {
        administer(
                "CREATE WAREHOUSE cold WITH AUTO_RESUME = FALSE INITIALLY_SUSPENDED = TRUE",
                "CREATE WAREHOUSE idle INITIALLY_SUSPENDED = TRUE");
        assertFails(2043, "USE WAREHOUSE cold");
        grant("SELECT ON TABLE t", "USAGE ON WAREHOUSE cold", "USAGE ON WAREHOUSE idle");
        sql("USE WAREHOUSE cold");
        assertFails(606, "SELECT * FROM t");
        sql("USE WAREHOUSE idle");
        sql("SELECT * FROM t");
        assertThat(columns("SHOW WAREHOUSES", "name", "state", "auto_resume"))
                .containsExactly("COLD|SUSPENDED|false", "IDLE|STARTED|true", "LOAD_WH|STARTED|true");
        administer("REVOKE USAGE ON WAREHOUSE idle FROM ROLE narrow");
        assertFails(606, "SELECT * FROM t");
        assertThat(sql("SELECT CURRENT_WAREHOUSE()")).containsExactly("null");
    }

    @Test
    void theDefaultRoleOwnsWhatTheAdministratorMakes() throws SQLException {
        administer("CREATE TABLE made (a INT)");
        sql("USE ROLE loader");
        sql("ALTER TABLE made ADD COLUMN b INT");
        sql("CREATE DATABASE other");
        sql("CREATE TABLE in_public (a INT)");
        sql("CREATE SCHEMA more");
        assertFails(3001, "CREATE TEMPORARY TABLE information_schema.u (a INT)");
    }

    private void grant(String... privileges) {
        for (String privilege : privileges) {
            standIn.run("GRANT " + privilege + " TO ROLE narrow");
        }
    }

    @Test
    void resizingAWarehouseNeedsModify() throws SQLException {
        administer(
                "CREATE ROLE other",
                "USE ROLE other",
                "CREATE WAREHOUSE big WAREHOUSE_SIZE = XXLARGE INITIALLY_SUSPENDED = TRUE",
                "GRANT USAGE ON WAREHOUSE big TO ROLE narrow");
        assertThat(columns("SHOW WAREHOUSES LIKE 'big'", "size")).containsExactly("2X-Large");
        String resize = "ALTER WAREHOUSE big SET WAREHOUSE_SIZE = 'X-Small' WAIT_FOR_COMPLETION = TRUE";
        assertFails(3001, resize);
        administer("GRANT MODIFY ON WAREHOUSE big TO ROLE narrow");
        sql(resize);
        assertThat(columns("SHOW WAREHOUSES LIKE 'big'", "size")).containsExactly("X-Small");
    }
}
