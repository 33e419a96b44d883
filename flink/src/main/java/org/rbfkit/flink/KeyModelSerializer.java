package org.rbfkit.flink;

import java.io.IOException;
import org.apache.flink.api.common.typeutils.SimpleTypeSerializerSnapshot;
import org.apache.flink.api.common.typeutils.TypeSerializerSnapshot;
import org.apache.flink.api.common.typeutils.base.TypeSerializerSingleton;
import org.apache.flink.core.memory.DataInputView;
import org.apache.flink.core.memory.DataOutputView;
import org.jspecify.annotations.Nullable;
import org.rbfkit.api.ModelStore;

/**
 * Writes a key's model as a length and then the bytes of a state file, which carry their own format version and
 * checksum. The heap backend calls it for snapshots alone.
 */
final class KeyModelSerializer extends TypeSerializerSingleton<KeyModel> {
    private static final long serialVersionUID = 1;

    @Override
    public void serialize(KeyModel model, DataOutputView out) throws IOException {
        write(Services.bytesOf(model.state()), out);
    }

    @Override
    public KeyModel deserialize(DataInputView in) throws IOException {
        return new KeyModel(Services.stateOf(read(in)));
    }

    @Override
    public KeyModel deserialize(KeyModel reuse, DataInputView in) throws IOException {
        return deserialize(in);
    }

    @Override
    public KeyModel copy(KeyModel model) {
        return new KeyModel(model.state());
    }

    @Override
    public KeyModel copy(KeyModel model, KeyModel reuse) {
        return copy(model);
    }

    @Override
    public void copy(DataInputView in, DataOutputView out) throws IOException {
        write(read(in), out);
    }

    /** There is no model without a plan. Flink allows null. */
    @Override
    public @Nullable KeyModel createInstance() {
        return null;
    }

    @Override
    public boolean isImmutableType() {
        return false;
    }

    @Override
    public int getLength() {
        return -1;
    }

    @Override
    public TypeSerializerSnapshot<KeyModel> snapshotConfiguration() {
        return new Snapshot();
    }

    private static void write(byte[] bytes, DataOutputView out) throws IOException {
        out.writeInt(bytes.length);
        out.write(bytes);
    }

    private static byte[] read(DataInputView in) throws IOException {
        int length = in.readInt();
        if (length < 0 || length > ModelStore.MOST_BYTES) {
            throw new IOException("A key's model is damaged: it claims to have " + length + " bytes.");
        }
        byte[] bytes = new byte[length];
        in.readFully(bytes);
        return bytes;
    }

    /** Savepoints name this class, so it must keep its name. */
    public static final class Snapshot extends SimpleTypeSerializerSnapshot<KeyModel> {
        public Snapshot() {
            super(KeyModelSerializer::new);
        }
    }
}
