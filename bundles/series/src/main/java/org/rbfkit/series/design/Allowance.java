package org.rbfkit.series.design;

import java.util.Map;
import org.rbfkit.api.Provenance;

/** The settings of the strategy {@code auto}, which bound the work that is done in its name too. */
record Allowance(int units, double effort) {
    static Allowance of(Provenance provenance, double share) {
        Map<String, String> settings = provenance.settings();
        return new Allowance(
                (int) Double.parseDouble(settings.getOrDefault("max-units", "200")),
                share * Double.parseDouble(settings.getOrDefault("effort", "1")));
    }
}
