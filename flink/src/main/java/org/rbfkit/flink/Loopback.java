package org.rbfkit.flink;

import java.util.List;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.JobManagerOptions;
import org.apache.flink.configuration.RestOptions;
import org.apache.flink.configuration.TaskManagerOptions;

/** Keeps a cluster inside this process to this machine. Left alone, Flink would open ports to the whole network. */
public final class Loopback {
    private Loopback() {}

    /** Settings that bind and advertise 127.0.0.1 alone, on free ports. */
    public static Configuration configuration() {
        Configuration configuration = new Configuration().set(RestOptions.BIND_PORT, "0");
        List.of(
                        JobManagerOptions.ADDRESS,
                        JobManagerOptions.BIND_HOST,
                        TaskManagerOptions.HOST,
                        TaskManagerOptions.BIND_HOST,
                        RestOptions.ADDRESS,
                        RestOptions.BIND_ADDRESS)
                .forEach(address -> configuration.set(address, "127.0.0.1"));
        return configuration;
    }
}
