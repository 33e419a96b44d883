package org.rbfkit.report.page;

import com.samskivert.mustache.Mustache;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Objects;

/** A page under construction: verdicts, facts, sections of cards, and notes, shown in that order. */
public final class Page {
    private final String command;
    private final String subject;
    private final List<Verdict> verdicts = new ArrayList<>();
    private final List<Fact> facts = new ArrayList<>();
    private final List<Section> sections = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();

    record Fact(String name, String value) {}

    record Section(String title, List<Card> cards) {}

    /** What the template reads. Only the style and the script, which are ours, go in unescaped. */
    record View(
            String command,
            String subject,
            List<Verdict> verdicts,
            List<Fact> facts,
            List<Section> sections,
            List<String> notes,
            String style,
            String script,
            String scriptHash) {}

    public Page(String command, String subject) {
        this.command = command;
        this.subject = subject;
    }

    public Page verdict(Verdict verdict) {
        verdicts.add(verdict);
        return this;
    }

    /** Adds a fact, unless it is empty. */
    public Page fact(String name, String value) {
        if (!value.isEmpty()) {
            facts.add(new Fact(name, value));
        }
        return this;
    }

    /** Adds a section, unless it has no cards. */
    public Page section(String title, List<Card> cards) {
        if (!cards.isEmpty()) {
            sections.add(new Section(title, List.copyOf(cards)));
        }
        return this;
    }

    public Page notes(List<String> sentences) {
        sentences.stream().filter(sentence -> !notes.contains(sentence)).forEachOrdered(notes::add);
        return this;
    }

    public String html() {
        String style = resource("uplot/uPlot.min.css") + resource("page.css");
        String script =
                "/*\n" + resource("uplot/LICENSE") + "*/\n" + resource("uplot/uPlot.iife.min.js") + resource("page.js");
        return Mustache.compiler()
                .emptyStringIsFalse(true)
                .withLoader(name -> new StringReader(resource(name + ".html.mustache")))
                .loadTemplate("page")
                .execute(new View(command, subject, verdicts, facts, sections, notes, style, script, hash(script)));
    }

    /** The page's policy lets no other script run. */
    private static String hash(String script) {
        try {
            byte[] digest = MessageDigest.getInstance("SHA-256").digest(script.getBytes(StandardCharsets.UTF_8));
            return Base64.getEncoder().encodeToString(digest);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JVM has SHA-256.", e);
        }
    }

    /** With the line ends that a browser hashes. */
    private static String resource(String name) {
        try (InputStream in = Objects.requireNonNull(Page.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).replace("\r\n", "\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
