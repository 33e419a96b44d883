package org.rbfkit.launcher;

/** The JDK's incubating Vector API, which is absent from a JVM until someone asks for it. */
final class VectorModule implements Runnable {
    /** The name of both the module and its one package. */
    static final String NAME = "jdk.incubator.vector";

    private final String wanted = System.getenv().getOrDefault("RBFKIT_KERNELS", "");
    private final Thread loader = new Thread(this, "rbfkit-vectors");
    private volatile boolean loaded;

    private VectorModule() {}

    /** Begins to add the module to the running JVM, unless {@code RBFKIT_KERNELS} asks for the portable kernels. */
    static VectorModule load() throws LaunchException {
        VectorModule module = new VectorModule();
        if (!module.isWanted()) {
            System.setProperty("rbfkit.kernels", module.wanted);
        } else if (module.wanted.isEmpty() || module.wanted.equals("simd")) {
            module.loader.start();
        } else {
            throw LaunchException.wrongUsage("RBFKIT_KERNELS is '" + module.wanted + "'. Set it to simd or portable.");
        }
        return module;
    }

    boolean isWanted() {
        return !wanted.equals("portable");
    }

    /** Returns once it is settled whether bundles find the Vector API. */
    void await() throws LaunchException {
        try {
            loader.join();
        } catch (InterruptedException e) {
            throw LaunchException.failure("The start was interrupted.");
        }
        if (!loaded && wanted.equals("simd")) {
            throw LaunchException.failure("RBFKIT_KERNELS is 'simd', but this JVM cannot load " + NAME + ".");
        }
    }

    /**
     * Loads and initialises it while Felix starts. {@code --add-modules} would make the JVM print a warning that no
     * option silences. This is the call by which the JDK loads its own agents' modules; the jar's manifest grants access.
     */
    @Override
    public void run() {
        try {
            if (ModuleLayer.boot().findModule(NAME).isEmpty()) {
                Class.forName("jdk.internal.module.Modules")
                        .getMethod("loadModule", String.class)
                        .invoke(null, NAME);
            }
            Class.forName(NAME + ".DoubleVector");
            loaded = true;
        } catch (ReflectiveOperationException | LinkageError absent) {
            loaded = false;
        }
    }
}
