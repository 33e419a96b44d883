package org.rbfkit.itests;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Types Gogo commands into a process and reads its answers. The process is killed if the talk takes too long. */
final class Conversation implements AutoCloseable {
    private final Process process;
    private final BufferedReader answers;
    private final Writer commands;

    Conversation(Process process) {
        this.process = process;
        answers = process.inputReader();
        commands = process.outputWriter();
        CompletableFuture.delayedExecutor(5, TimeUnit.MINUTES).execute(this::close);
    }

    /** Runs a command, and gives all that was printed up to its end. */
    String ask(String command) throws IOException {
        // The double spaces tell the typed line, which a console may repeat, from its output.
        commands.write(command + "\necho end  of  answer\n");
        commands.flush();
        StringBuilder answer = new StringBuilder();
        for (String line = answers.readLine(); line != null; line = answers.readLine()) {
            if (line.contains("end of answer")) {
                return answer.toString();
            }
            answer.append(line).append('\n');
        }
        throw new AssertionError("No end to the answer to " + command + "\n" + answer);
    }

    /** Repeats a command until its answer holds the text: for what the host does in its own time. */
    void askUntil(String command, String text) throws IOException {
        while (!ask(command).contains(text)) {
            Thread.onSpinWait();
        }
    }

    @Override
    public void close() {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly().onExit().join();
    }
}
