package org.rbfkit.store;

import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.zip.CRC32C;

/** The CRC-32C of a document's names and values. It leaves out the layout, so other line ends do no harm. */
final class Checksum {
    private final CRC32C crc = new CRC32C();

    /** Adds a name, a string or a number as it is written, and a zero byte. */
    void add(String token) {
        crc.update(token.getBytes(StandardCharsets.UTF_8));
        crc.update(0);
    }

    /** Adds bytes that base64 stands for. */
    void add(byte[] bytes, int offset, int length) {
        crc.update(bytes, offset, length);
    }

    @Override
    public String toString() {
        return "crc32c:" + HexFormat.of().toHexDigits((int) crc.getValue());
    }
}
