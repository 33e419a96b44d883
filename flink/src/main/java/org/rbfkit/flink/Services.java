package org.rbfkit.flink;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ServiceLoader;
import org.rbfkit.api.LiveCore;
import org.rbfkit.api.LiveOptions;
import org.rbfkit.api.LiveState;
import org.rbfkit.api.ModelStore;
import org.rbfkit.api.Options;
import org.rbfkit.api.Rbf;
import org.rbfkit.model.RbfException;
import org.rbfkit.model.kernels.Kernels;

/** The strategies and the saved-state format, as the job's class path offers them. */
final class Services {
    private static final Rbf RBF = Rbf.create();
    private static final Kernels KERNELS = RBF.context(Options.DEFAULT).kernels();
    private static final ModelStore STORE = ServiceLoader.load(ModelStore.class, ModelStore.class.getClassLoader())
            .findFirst()
            .orElseThrow(() -> new RbfException("rbfkit-store is not on the class path."));

    /** No strategy will turn up later, so no row is to wait for one. */
    private static final LiveOptions RESUMING = LiveOptions.DEFAULT.withQueueRows(0);

    private Services() {}

    static LiveCore resume(LiveState state) {
        return RBF.liveCore(RESUMING.from(state));
    }

    static byte[] bytesOf(LiveState state) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            STORE.write(state, bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    static LiveState stateOf(byte[] bytes) {
        try {
            return STORE.read(new ByteArrayInputStream(bytes), "The state in Flink", KERNELS);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
