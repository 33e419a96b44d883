package org.rbfkit.runtime;

import org.osgi.service.metatype.annotations.AttributeDefinition;
import org.osgi.service.metatype.annotations.ObjectClassDefinition;
import org.rbfkit.api.LiveOptions;

/** The keys of a live model's configuration, for Metatype. {@link Declaration} reads them. */
@ObjectClassDefinition(
        name = "rbfkit live model",
        description = "A model that goes on learning. A key set.NAME gives a setting of its strategy.")
@interface LiveConfig {
    @AttributeDefinition(name = "Name", description = "The value of its service property rbfkit.model.")
    String name();

    @AttributeDefinition(name = "Inputs", description = "The names of its inputs, in order.", required = false)
    String[] inputs();

    @AttributeDefinition(name = "Targets", description = "The names of what it predicts.", required = false)
    String[] targets();

    @AttributeDefinition(
            name = "Strategy",
            description = "How it learns; by default as its state did, else auto.",
            required = false)
    String strategy();

    @AttributeDefinition(
            name = "Settings",
            description = "The strategy's settings, each as NAME=VALUE.",
            required = false)
    String[] settings();

    @AttributeDefinition(name = "Seed", description = "The seed of all random choices.", required = false)
    long seed();

    @AttributeDefinition(
            name = "Bounds",
            description = "MIN:MAX, the range that holds its predictions.",
            required = false)
    String bounds();

    @AttributeDefinition(name = "Lags", description = "Such as y:1-3,24 u:0-4.", required = false)
    String lags();

    @AttributeDefinition(
            name = "Horizon",
            description = "How many steps ahead each sample is forecast.",
            required = false,
            min = "1")
    int horizon();

    @AttributeDefinition(
            name = "Time column",
            description = "The column that holds the time in rows that it is fed.",
            required = false)
    String time();

    @AttributeDefinition(
            name = "Step",
            description = "The time between samples, such as PT15M; by default that of the first samples.",
            required = false)
    String step();

    @AttributeDefinition(
            name = "History",
            description = "How many samples late a target may come.",
            required = false,
            min = "0")
    int history();

    @AttributeDefinition(
            name = "State file",
            description = "By default NAME.json in the folder rbfkit.state.dir, or ./rbfkit-state.",
            required = false)
    String state();

    @AttributeDefinition(
            name = "Checkpoint rows",
            description = "The rows between checkpoints; 0 for the default rule.",
            required = false,
            min = "0")
    int checkpoint_rows() default 0;

    @AttributeDefinition(
            name = "Queue rows",
            description = "How many rows may wait for an absent strategy.",
            required = false,
            min = "0")
    int queue_rows() default LiveOptions.DEFAULT_QUEUE_ROWS;

    @AttributeDefinition(name = "Paused", description = "Whether it only predicts.", required = false)
    boolean paused();
}
