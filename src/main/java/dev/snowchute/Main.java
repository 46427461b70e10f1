package dev.snowchute;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.snowchute.cli.Cli;
import dev.snowchute.flow.Workspace;
import dev.snowchute.store.Keychain;
import dev.snowchute.ui.WizardWindow;
import dev.snowchute.work.Failure;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.util.List;

/** Opens the wizard when there are no arguments, or on the files after {@code open}; any other call is the command line. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        PrintWriter out = utf8(FileDescriptor.out);
        PrintWriter err = utf8(FileDescriptor.err);
        int status = 0;
        List<String> words = List.of(arguments);
        boolean wizard = words.isEmpty() || (words.get(0).equals("open") && !words.contains("--help"));
        try (Workspace workspace = new Workspace(System.getenv(), wizard ? Keychain.system() : Keychain.NONE)) {
            if (wizard) {
                WizardWindow.openAndWait(workspace, words.stream().skip(1).toList());
            } else {
                status = Cli.run(arguments, workspace, out, err);
            }
        } catch (Failure e) {
            err.println(e.explanation());
            err.flush();
            status = 1;
        }
        System.exit(status);
    }

    private static PrintWriter utf8(FileDescriptor stream) {
        return new PrintWriter(new FileOutputStream(stream), false, UTF_8);
    }
}
