package dev.snowchute.infer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.snowchute.Commands;
import dev.snowchute.Inspected;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Reports as spreadsheets save them, with every line as wide as the table. */
class NonDataRowsTest {
    private static final String HEAD = "day,shop,amount\n";
    private static final String ROWS = "2026-01-01,a,10\n2026-01-02,b,20\n";

    static Stream<Arguments> reports() {
        return Stream.of(
                arguments(ROWS + "Subtotal,,30\n" + ROWS + "Subtotal,,30\nTotal,,60\n", List.of(4, 7, 8)),
                arguments(ROWS + "Jan Total,,30\n2026-02-01,c,5\nFeb Total,,5\n", List.of(4, 6)),
                arguments(
                        (ROWS + ",Summe,30\n").repeat(2) + "Total 2025,,60\n" + ROWS
                                + ",Summe,30\nTotal 2026,,30\nGesamt,,90\n",
                        List.of(4, 7, 8, 11, 12, 13)),
                arguments(ROWS + ",,\nSource: the ledger,,\nExported 2026-01-05,,\n", List.of(5, 6)),
                arguments(ROWS + "2026-01-03,c,d,5\nTotal,,35\n", List.of(4, 5)),
                arguments(
                        ROWS + "2026-01-03,c,d,5\nSubtotal,,35\n" + ROWS + "Subtotal,,30\nTotal,,65\n",
                        List.of(4, 5, 8, 9)),
                arguments(ROWS + "Total,,999\n", List.of(4)),
                arguments(ROWS + "Total,,30\nUnaudited,,\n", List.of(4, 5)),
                arguments(ROWS + "Total,,30\nAverage,,15\nSource:,Finance,\n", List.of(4, 5, 6)),
                arguments(
                        ROWS + "2026-01-31,Total,30\n" + ROWS + "2026-02-28,Total,30\nGrand Total,,60\n",
                        List.of(4, 7, 8)),
                arguments(ROWS + "* provisional,,\n", List.of(4)),
                arguments(ROWS + "Total,,30\nAll amounts in euros,,\n", List.of(4, 5)));
    }

    @ParameterizedTest
    @MethodSource("reports")
    void areRejectedAndHaveNoSayInTheTypes(String body, List<Integer> lines) {
        Commands.Result result = Inspected.text(HEAD + body);
        assertThat(rejected(result)).isEqualTo(lines);
        assertThat(result.each("columns", "family")).containsExactly("date", "text", "integer");
    }

    static Stream<Arguments> nearMisses() {
        return Stream.of(
                arguments("name,amount\nAnn,10\nBob,20,x\nCy,35\nTotal Wine,17\n", List.of(3)),
                arguments(
                        "firm,amount,off\nAcme,10,5\nBolt,20,1\nSubtotal,30,6\nCog,5,0\nAll Star,55,0\nSubtotal,60,0\nTotal,90,6\n",
                        List.of(4, 7, 8)),
                arguments("name,amount\nAnn,10\nBob Ray,\nCy,35\nTotal,45\n,\nSource: office,\n", List.of(5, 7)),
                arguments(
                        "name,qty,amount\nA,1,10\nB,2,20\nSubtotal,,30\nC,3,16\nD,4,20\nSubtotal,,36\nTotal,10,66\n",
                        List.of(4, 7, 8)));
    }

    @ParameterizedTest
    @MethodSource("nearMisses")
    void areToldFromTheRowsAroundThem(String text, List<Integer> lines) {
        assertThat(rejected(Inspected.text(text))).isEqualTo(lines);
    }

    @Test
    void soTheyAreAmongTheRunsOfALargeFile() {
        Commands.Result result =
                Inspected.text(HEAD + (ROWS.repeat(1500) + "Subtotal,,45000\n").repeat(3) + "Total,,135000\n");
        assertThat(result.json().findValuesAsText("line")).contains("3002", "6003", "9004", "9005");
        assertThat(result.each("columns", "family")).containsExactly("date", "text", "integer");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "name,town,age\nAda Lind,Hull,30\nBo Park,York,41\nCy Moss,,\n",
                "name,town,age\nAda Lind,Hull,30\nDi Fox,,\nBo Park,York,41\n\nCy Moss,,\n",
                "firm,n\nShell,10\nTotal Gas,10\nBP,20\nTotal Oil,35\n",
                "sku,qty\nA-1,10\nB-2,20\nC-3,35\nALL-4,7\n",
                "store,qty\n101,10\n102,20\n103,35\nAll Saints,7\n",
                "city,n\n東京,10\n大阪,20\n京都,35\nNew York,\n",
                "item,n\nTea,4\nToast,3\nAll day breakfast,9\n"
            })
    void rowsThatOnlyResembleThemLoad(String text) {
        assertThat(Inspected.text(text).succeeded().rows())
                .hasSize((int) text.lines().filter(line -> !line.isEmpty()).count() - 1);
    }

    private static List<Integer> rejected(Commands.Result result) {
        return result.each("rejected", "line").stream()
                .map(Integer::valueOf)
                .sorted()
                .toList();
    }

    /** Each report has a slash with spaces between its lines, and the lines that must be held back. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
day,what,amount,balance / 2026-01-01,Beginning balance,,100.00 / 2026-01-02,Tea,-3.20,96.80 / 2026-01-03,Bus,-2.10,94.70 / 2026-01-04,Pay,50.00,144.70 | 2
dato,tekst,belop / 2026-01-01,Te,3.20 / 2026-01-02,Buss,2.10 / 2026-01-03,Mat,9.00 / Utgaende,,88.10 | 5
item,qty,cost / North,, / pen,3,1.50 / ink,5,2.75 / South,, / cap,2,9.10 / pad,7,3.30 | 2 5
day,qty,cost / 2026-01-01,3,1.50 / 2026-01-02,5,2.75 / Second week,, / 2026-01-08,2,9.10 / 2026-01-09,7,3.30 | 4
shop,item,qty,cost / A,pen,31,10.50 / A,ink,52,22.75 / ,,83,33.25 / B,cap,24,19.10 / B,pad,17,43.30 / B,nib,9,1.15 / ,,50,63.55 | 4 8
shop,qty,cost / North total,83,33.25 / pen,31,10.50 / ink,52,22.75 / South total,41,62.40 / cap,24,19.10 / pad,17,43.30 | 2 5
place,people,homes / Country,9120,3977 / North,1200,510 / South,3410,1502 / East,2300,1001 / West,2210,964 | 2
area,a,b,c / n1,120,#,14 / n2,230,31,15 / n3,#,42,16 / n4,340,53,# / n5,450,64,17 / n6,560,75,18 / Land,1750,271,83 | 8
centre,doc,day,amount,unit / A,11,2026-01-01,738.46,EUR / A,12,2026-01-02,205.21,EUR / A,,,943.67,EUR / B,13,2026-01-03,792.42,EUR / B,14,2026-01-04,196.15,EUR / B,15,2026-01-05,5.57,EUR / B,,,994.14,EUR | 4 8
                    T,id,amount / D,1,10.50 / D,2,20.25 / D,3,7.00 / Z,3, | 5
day,payee,amount,fee / 2026-03-19,Di,55.00,1.20 / ,,55.00,1.20 | 3
shop,item,qty,amount / North,,, / Alder,Racks,3,120.40 / Birch,Bins,5,30.15 / Subtotal,,8,150.55 | 2 5
campaign,reach,spent,from,to / ,1200,34.10,2026-03-01,2026-03-07 / Brand,1200,34.10,2026-03-01,2026-03-07 | 2
region,name,amount / North,Al,120.50 / North Total,,120.50 / South,Cy,75.25 / South Total,,75.25 | 3 5
region,name,amount / North,Al,120.50 / Total North,,120.50 / South,Cy,75.25 / Total South,,75.25 | 3 5
region,name,amount / North,Al,40 / North,Bo,25 / North Total,,65 / South,Cy,37 / South,Di,19 / South Total,,56 / Grand Total,,121 | 4 7 8
region,amount / North,4 / North,2 / North Total,6 / South,3 / South Total,3 | 4 6
name,team,pay / Al,100,2400 / Team 100 Total,,2400 / Bo,200,1800 / Cy,200,950 / Team 200 Total,,2750 | 3 6
name,site,hours,pay / Al,N,80,2400 / Bo,N,72,1800 / Day shift total,,152,4200 / Cy,S,60,950 / Night shift total,,60,950 | 4 6
data,texto,valor,saldo / 2026-03-13,Saldo anterior,,90.00 / 2026-03-14,Pix,25.00,115.00 / 2026-03-14,Saldo do dia,,115.00 / 2026-03-17,Luz,-20.00,95.00 / 2026-03-17,Saldo do dia,,95.00 | 2 4 6
day,what,amount,balance / 2026-01-02,Tea,-3.20,96.80 / 2026-01-02,Daily balance,,96.80 / 2026-01-03,Bus,-2.10,94.70 / 2026-01-04,Pay,50.00,144.70 | 3
day,what,no,debit,credit / 2026-04-01,Opening balance,,5000, / 2026-04-03,Sales,1,1200, / 2026-04-09,Rent,2,,800 / 2026-04-19,Sales,3,450, / ,,,6650,800 / ,Closing balance,,,5850 | 2 6 7
name,amount / Al,1 / Bo,5 / Total,600 | 4
name,amount / Al,10 / Bo,25 / Cy,7 / Total amount,50 | 5
name,amount / Al,1 / Bo,5 / Total,6 / Cy,4 / Di,3 | 4
name,share / a,10% / b,60% / c,30% / Total,100% | 5
name,hours / a,10:30 / b,22:00 / c,30:15 / Total,62:45 | 5
name,weight / a,10 kg / b,22.5 kg / c,30 kg / Total,62.5 kg | 5
name,amount / Al,2 / Bo,5 /  / Cy,n/k / Total,7 | 6
rating,votes / Good,10 / Poor,20 / Average,15 / Total,45 | 5
Account,1001 / date,amount / 2024-01-01,1 / Account,1002 / date,amount / 2024-01-01,4 | 4
Account,1001 / name,amount / Al,1 / Bo,2 / Account,1002 / name,amount / Al,4 | 5
Sales, / name,amount / Al,1 / Bo,5 /  / Refunds, / name,amount / Cy,3 / Di,9 | 6
Store 1, / name,amount / Al,1 / Bo,2 / Store 2, / name,amount / Di,4 / Ed,9 | 5
Actual 2023, / name,amount / Al,1 / Bo,2 /  / Actual 2024, / name,amount / Al,4 / Bo,9 | 6
title,views / Home,10 / Page 1, / About,7 | 3
name,score / Ann,10 / Bo,21 / Cy,32 / Average,21 | 5
id,name / 1,Ann / 2,Bo / 3,Cy / 3 rows selected. | 5
land,a,b,c / Chad,1.5,2.5,3.5 / Peru,4.5,:,6.5 / Laos,7.5,8.5,9.5 / ,,, / Special value,,, / :,not available,, | 6 7
""")
    void areFoundWhereverTheyStand(String report, String lines) {
        Commands.Result result = Inspected.text(report.replace(" / ", "\n"));
        assertThat(result.each("rejected", "line")).containsExactly(lines.split(" ", -1));
        assertThat(result.err()).contains("as not being data");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "name,type,required / id,integer,true / subtotal,decimal,false / total,decimal,false",
                "item,store,qty / Hammer,North,2 / Nails,South,3 / Saw,,5",
                "item,price / Desk,120.40 / Bin,30.15 / Tape,10.00 / Chair,160.55",
                "day,what,amount / 2026-01-01,Tea,3.20 / 2026-01-02,Bus,2.10 / 2026-01-03,Balance transfer,9.00",
                "day,what,amount / 2026-01-01,Tea,3.20 / 2026-01-02,Bus,2.10 / Pending,Lunch,9.00",
                "name,age,score / Ann,30,1.5 / Bo,41,2.5 / Max,,",
                "state,town,people / AL,Opp,6771 / AL,Arab,8461 / AL,Troy,17727 / AL,Elba,3508 / AK,Nome,",
                "n,a,b / 1,1,2 / 2,1,3 / 3,2,5 / 4,3,8 / 5,5,13",
                "nr,place,count / IT-1,Gesamtschule Ost,4 / IT-2,Rathaus,28 / IT-3,Gesamtschule West,9",
                "sku,name,bin,qty,cost,sum / A1,Bolt,X,3,1.5,4.5 / A2,Nut,Y,2,1.0,2.0 / A3,Saw,Z,1,9.0,9.0 / A4,Total Grip glue,,,,",
                "day,donor,gift,note / 2026-03-14,Ann,50, / 2026-03-15,Bo,25, / 2026-03-16,Cy,400, / 2026-03-30,,120,Total of the bake sale",
                "school,2022,2023,2024 / East,1833,1836,1909 / Lake,686,783,725 / West,2220,2253,2200",
                "task,status,hours / Design,done,3 / Review page 2,, / Ship,open,1",
                "comment,rating / Great,5 / The link is broken on page 2, / Okay,3",
                "comment,rating / Great,5 / Poor,see page 2 / Okay,3",
                "page,owner,views / Page 1,Al,10 / Page 2,, / Page 3,Bo,7",
                "code,account,balance / 1000,Cash,500.00 / 1200,Debtors,250.00 / 3000,Opening Balance Equity,750.00",
                "day,payee,out,in,left / 2026-01-01,New Balance,80,,920 / 2026-01-02,Pay,,50,970 / 2026-01-03,Tea,3,,967 / 2026-01-04,New Balance,40,,927",
                "item,bin,qty / Bolt,X,3 / Total Grip glue,,3 / Nut,Y,8 / Saw,Z,1",
                "due,task,cost / Someday,Paint, / Later,Fix,ask / Soon,Call, / 2026-01-01,a,3 / 2026-01-02,b,4 / 2026-01-03,c,9 / 2026-01-05,d,1 / 2026-01-07,e,1",
                "status,count / No data, / Late,4 / Done,9",
                "order,item,price / A1,Pen,5.00 / ,Ink,5.00",
                "order,item,price / A1,Pen,5.00 / ,,7.00",
                "order,item,price / A1,Pen,5.00 / A1,,5.00",
                "firm,staff / BP,10 / Eni,25 / Shell,9 / Total,20",
                "test,value / Bilirubin,0.3 / Bilirubin total,0.8 / Calcium,9.6",
                "metric,value / Orders,50 / Customers,31 / Total sales,9000",
                "pupil,pace,days / Al,average,11 / Bo,slow,30 / Cy,average,7 / Di,slow,32 / Ed,average,20",
                "train,leaves / A,02:10 / B,03:20 / C,04:15 / D,09:45",
                "gym,members / Peak,310 / Average Joe's,120 / Total Fitness,430 / Pulse,95"
            })
    void lookAlikesLoad(String table) {
        assertThat(Inspected.text(table.replace(" / ", "\n")).succeeded().rows())
                .hasSize(table.split(" / ", -1).length - 1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
Total,,30        | gives the file's own total of AMOUNT, and the rows agree with it
Total,,35        | gives a total of 35 for AMOUNT, but the rows add up to 30
(2 rows)         | gives the file's own row count, and the rows agree with it
Record count: 9,, | counts 9 rows, but there are 2
(4 rows affected) | counts 4 rows, but there are 2
Row count: 3,,   | counts 3 rows, but there are 2
TRAILER,4,       | gives the file's own row count (with the header and the trailer), and the rows agree
TOTAL,,24        | gives a total of 24 for AMOUNT, but the rows add up to 30
TOTAL,,12        | gives a total of 12 for AMOUNT, but the rows add up to 30
""")
    void theFilesOwnTotalIsCompared(String last, String note) {
        assertThat(Inspected.text(HEAD + ROWS + last + "\n").json().get("notes").toString())
                .contains("Line 4 of 1.csv " + note);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
amount | gives a total of 122 for AMOUNT, but the rows add up to 572
price  | gives the file's own total of QTY, and the rows agree with it
""")
    void aTotalAgreesOnlyIfEveryAmountDoes(String heading, String note) {
        assertThat(Inspected.text("name,qty," + heading + "\na,10,500\nb,25,60\nc,7,12\nTotal,42,122\n")
                        .json()
                        .get("notes")
                        .toString())
                .contains(note);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "day,shop,amount / No data found",
                "day,shop,amount / No records to display.,,",
                "day,shop,amount / (0 rows)",
                "day,shop,amount / Total,,0.00",
                "day,shop,amount / Total,,",
                "day;shop;amount / ;Grand Total;",
                "Takings / Till: 4 /  / day,shop,amount /  / TOTAL:,,",
                "Takings / Till: 4 /  / day,shop,amount / No data found",
                "Takings / Till: 4 / day;shop;amount / Keine Daten gefunden",
                "Takings,, / Till: 4,, / ,, / day,shop,amount / There are no transactions for this period,,",
                "Takings / Till: 4 / March / All staff /  / day,shop,amount"
            })
    void anEmptyReportHasItsColumnsAndNoRows(String report) {
        String empty = report.replace(" / ", "\n") + "\n";
        Commands.Result alone = Inspected.text(empty);
        assertThat(alone.each("columns", "name")).containsExactly("DAY", "SHOP", "AMOUNT");
        assertThat(alone.rows()).isEmpty();
        assertThat(alone.json().get("questions")).isEmpty();

        Commands.Result withAnother = Inspected.texts(List.of(empty, HEAD + ROWS));
        assertThat(withAnother.each("columns", "family")).containsExactly("date", "text", "integer");
        assertThat(withAnother.rows()).hasSize(2);
    }

    @Test
    void aFewChanceSumsAmongManyRatingsAreNoTotal() {
        Random random = new Random(1);
        String rows = IntStream.range(0, 300)
                .mapToObj(row -> (row % 3 == 0 ? "" : "panel") + ","
                        + random.ints(100, 1, 10).mapToObj(String::valueOf).collect(Collectors.joining(",")))
                .collect(Collectors.joining("\n"));
        String header = IntStream.rangeClosed(0, 100).mapToObj(i -> "q" + i).collect(Collectors.joining(","));
        assertThat(Inspected.text(header + "\n" + rows + "\n")
                        .succeeded()
                        .json()
                        .get("row_count")
                        .asInt())
                .isEqualTo(300);
    }

    @Test
    void aSecondHeaderFarDownIsNotLoadedAsARow() {
        Commands.Result result = Inspected.text(HEAD + ROWS.repeat(2000) + "day,shop,refund\n" + ROWS);
        assertThat(rejected(result)).containsExactly(4002, 4003, 4004);
    }

    @Test
    void subtotalsAreFoundAmongRowsThatWereOnlySummed() {
        String group = ROWS.repeat(20_000) + ",,600000\n";
        Commands.Result result = Inspected.text(HEAD + group.repeat(2));
        assertThat(rejected(result)).containsExactly(40_002, 80_003);
    }

    @Test
    void aTableFarBelowTheFirstIsNotLoadedUnderItsNames() {
        Commands.Result result =
                Inspected.text(HEAD + ROWS.repeat(40_000) + "\nland,code,people\nChad,TD,17\nPeru,PE,34\n");
        assertThat(rejected(result)).containsExactly(80_003, 80_004, 80_005);
        assertThat(result.each("columns", "family")).containsExactly("date", "text", "integer");
    }

    @Test
    void aLastRowCalledTotalThatMayBeACompanyLoadsWithANote() {
        assertThat(Inspected.text("firm,staff\nBP,10\nEni,25\nShell,9\nTotal,20\n")
                        .succeeded()
                        .json()
                        .get("notes")
                        .toString())
                .contains("Line 5 of 1.csv reads as a total, but is not the sum");
    }
}
