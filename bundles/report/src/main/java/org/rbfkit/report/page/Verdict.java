package org.rbfkit.report.page;

import java.util.List;

/** What a page leads with: a headline, a sentence that explains it, and the figures behind it. */
public record Verdict(Tone tone, String headline, String detail, List<Bars> bars) {}
