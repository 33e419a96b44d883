package org.rbfkit.series.design;
final class Knob {
    static double of(String n, double d) { return Double.parseDouble(System.getProperty(n, "" + d)); }
    static void log(String f, Object... a) { if (System.getProperty("log") != null) System.out.println("      " + String.format(f, a)); }
}
