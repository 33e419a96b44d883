package org.rbfkit.itests;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Headless Chromium: {@code chromium} on the PATH, or the program that the property {@code rbfkit.chromium} names. */
final class Browser {
    private static final String FLAGS = "--headless --disable-gpu --disable-quic --no-first-run --disable-sync "
            + "--disable-background-networking --disable-component-update --enable-logging=stderr "
            + "--window-size=1240,900 --virtual-time-budget=2000 --dump-dom";

    /** A page after its scripts have run, and all that it wrote to the console. */
    record View(String dom, List<String> console) {}

    private Browser() {}

    static View open(Path page) throws IOException, InterruptedException {
        List<String> arguments = new ArrayList<>(List.of(FLAGS.split(" ")));
        arguments.add("--user-data-dir=" + Files.createTempDirectory(page.getParent(), "profile"));
        if (System.getProperty("user.name").equals("root")) {
            // Chromium does not start as root otherwise.
            arguments.add("--no-sandbox");
        }
        arguments.add(page.toUri().toString());
        Command.Result result = Command.in(page.getParent())
                .program(Path.of(System.getProperty("rbfkit.chromium", "chromium")))
                .run(arguments.toArray())
                .ok();
        return new View(
                result.out(),
                result.err().lines().filter(line -> line.contains(":CONSOLE")).toList());
    }
}
