package org.rbfkit.krls;

import org.rbfkit.model.history.Packer;
import org.rbfkit.model.history.Unpacker;

/** Notices when errors have been larger than usual for some rows. No single error can set it off. */
final class Surprise {
    private static final double RECENT_ROWS = 20;
    private static final double USUAL_ROWS = 500;
    private static final double MOST_RATIO = 9;
    private static final double ALARM_RATIO = 3;

    private double rows;
    private double usual;
    private double recentRatio;

    void save(Packer out) {
        out.number(rows).number(usual).number(recentRatio);
    }

    void restore(Unpacker saved) {
        rows = saved.number();
        usual = saved.number();
        recentRatio = saved.number();
    }

    /** Takes a squared error over its expected variance. Returns the variance to add, in units of the noise's. */
    double excess(double square) {
        rows = Math.min(rows + 1, USUAL_ROWS);
        double ratio = usual > 0 ? square / usual : 1;
        recentRatio += (Math.min(ratio, MOST_RATIO) - recentRatio) / RECENT_ROWS;
        usual += ((ratio > MOST_RATIO ? MOST_RATIO * usual : square) - usual) / rows;
        return recentRatio > ALARM_RATIO ? Math.min(ratio, USUAL_ROWS) / RECENT_ROWS : 0;
    }
}
