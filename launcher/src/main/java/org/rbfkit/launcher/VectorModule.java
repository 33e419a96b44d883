package org.rbfkit.launcher;

/** The JDK's incubating Vector API, which is absent from a JVM until someone asks for it. */
final class VectorModule {
    /** The name of both the module and its one package. */
    static final String NAME = "jdk.incubator.vector";

    private VectorModule() {}

    /**
     * Adds the module to the running JVM, unless {@code RBFKIT_KERNELS} asks for the portable kernels.
     *
     * <p>{@code --add-modules} would do the same, but makes the JVM print a warning that no option silences. This is
     * the call by which the JDK loads its own agents' modules; the jar's manifest grants access to it.
     *
     * @return whether bundles may use the Vector API
     */
    static boolean load() throws LaunchException {
        String wanted = System.getenv().getOrDefault("RBFKIT_KERNELS", "");
        if (wanted.equals("portable")) {
            System.setProperty("rbfkit.kernels", wanted);
            return false;
        }
        if (!wanted.isEmpty() && !wanted.equals("simd")) {
            throw LaunchException.wrongUsage("RBFKIT_KERNELS is '" + wanted + "'. Set it to simd or portable.");
        }
        boolean loaded = ModuleLayer.boot().findModule(NAME).isPresent() || loadLate();
        if (!loaded && wanted.equals("simd")) {
            throw LaunchException.failure("RBFKIT_KERNELS is 'simd', but this JVM cannot load " + NAME + ".");
        }
        return loaded;
    }

    private static boolean loadLate() {
        try {
            Class.forName("jdk.internal.module.Modules")
                    .getMethod("loadModule", String.class)
                    .invoke(null, NAME);
            return true;
        } catch (ReflectiveOperationException absent) {
            return false;
        }
    }
}
