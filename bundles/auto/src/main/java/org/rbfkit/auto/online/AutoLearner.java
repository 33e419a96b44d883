package org.rbfkit.auto.online;

import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.rbfkit.auto.online.Refit.WarmStart;
import org.rbfkit.model.Finite;
import org.rbfkit.model.Network;
import org.rbfkit.model.Samples;
import org.rbfkit.model.strategy.Context;
import org.rbfkit.model.strategy.Inheritance;
import org.rbfkit.model.strategy.Learner;
import org.rbfkit.model.strategy.LearnerState;
import org.rbfkit.model.stream.Base;
import org.rbfkit.model.stream.History;
import org.rbfkit.model.stream.Packer;
import org.rbfkit.model.stream.Schedule;
import org.rbfkit.model.stream.Unpacker;

/** Feeds a {@link Team}, and has it challenged by a refit whenever the {@link Schedule} says so. */
final class AutoLearner implements Learner {
    /** A refit on fewer rows than this takes effect at once. */
    private static final int FEW_ROWS = 64;

    private static final int SHORTEST_CHALLENGE = 16;
    private static final int LONGEST_CHALLENGE = 256;
    private static final int LEAST_ROWS_TO_RELEASE = 128;

    private final OptionalInt maxUnits;
    private final Context context;
    private final History history;
    private final Schedule schedule = new Schedule();
    private Team team;
    private @Nullable Challenge challenge;
    private boolean releasing;

    private AutoLearner(Team team, History history, OptionalInt maxUnits, Context context) {
        this.team = team;
        this.history = history;
        this.maxUnits = maxUnits;
        this.context = context;
    }

    static AutoLearner start(Inheritance inheritance, OptionalInt maxUnits, Context context) {
        Team team = new Team(Base.of(inheritance), List.of(), context.kernels());
        return new AutoLearner(team, new History(inheritance, context.kernels()), maxUnits, context);
    }

    static AutoLearner resume(LearnerState state, OptionalInt maxUnits, Context context) {
        Network shape = state.network();
        History history = new History(state.array("history"), shape.inputs(), shape.outputs(), context.kernels());
        Team team = Team.restore(new Unpacker(state.array("team")), context);
        AutoLearner learner = new AutoLearner(team, history, maxUnits, context);
        Unpacker saved = new Unpacker(state.array("plan"));
        learner.schedule.restore(saved);
        learner.releasing = saved.flag();
        if (saved.count() != maxUnits.orElse(0)) {
            learner.schedule.hasten();
        } else if (saved.flag()) {
            learner.challenge = Challenge.restore(saved, context);
        }
        return learner;
    }

    @Override
    public LearnerState state() {
        Packer plan = new Packer();
        schedule.save(plan);
        plan.flag(releasing).number(maxUnits.orElse(0)).flag(challenge != null);
        if (challenge != null) {
            challenge.save(plan);
        }
        Packer tracks = new Packer();
        team.save(tracks);
        return new LearnerState(
                OnlineAuto.ID,
                1,
                network(),
                Map.of("history", history.toArray(), "team", tracks.toArray(), "plan", plan.toArray()));
    }

    @Override
    public void learn(double[] x, double[] y) {
        Finite.requireRow(team.base().network(), x, y);
        // This comes first, so that a cancelled refit leaves the state as it was.
        endChallengeIfOver();
        if (!history.admits(x, y)) {
            return;
        }
        history.add(x, y);
        schedule.observe(team.learn(x, y, history), history, this::network);
        if (challenge != null) {
            challenge.add(x, y);
        } else if (schedule.isDue(history)) {
            challenge = nextChallenge();
            endChallengeIfOver();
        }
    }

    private void endChallengeIfOver() {
        if (challenge != null && challenge.isOver()) {
            decide(challenge);
            challenge = null;
        }
    }

    @Override
    public Network network() {
        return team.network();
    }

    @Override
    public boolean isWarmingUp() {
        return !team.base().inherited() && history.count() == 0;
    }

    private Challenge nextChallenge() {
        boolean urgent = schedule.isUrgent(history);
        Samples rows = history.rescale(schedule.regimeStart());
        // Every other refit tries to do without an inherited network, if the rows cover its ground.
        releasing = !releasing
                && !urgent
                && team.base().inherited()
                && history.coverage() == 1
                && rows.rows() >= LEAST_ROWS_TO_RELEASE;
        Base base = releasing ? team.base().emptied() : team.base();
        boolean local = base.needsLocalCorrection(history);
        Budget budget = Budget.beside(base.network(), maxUnits, local);
        WarmStart start = WarmStart.from(releasing ? List.of() : team.tracks(), base);
        // A refit on all the rows that the team has seen loses nothing.
        boolean certain = urgent || (!releasing && history.isComplete() && schedule.regimeStart() == 0);
        schedule.refitted(rows.rows());
        team.startScoring();
        Refit refit = new Refit(rows, history.scaling(), base, local, budget, start);
        return new Challenge(refit, challengeLength(urgent), certain, context);
    }

    private int challengeLength(boolean urgent) {
        if (history.count() < FEW_ROWS) {
            return 0;
        }
        return (int) Math.max(SHORTEST_CHALLENGE, urgent ? 0 : Math.min(LONGEST_CHALLENGE, schedule.age() / 8));
    }

    private void decide(Challenge ended) {
        Team challenger = ended.challenger(history);
        if (challenger.isLike(team)) {
            for (int track = 0; track < team.tracks().size(); track++) {
                if (ended.isCertain() || challenger.score(track) < team.score(track)) {
                    team.adopt(track, challenger);
                }
            }
        } else if (challenger.score() < team.score() || ended.isCertain()) {
            team = challenger;
        }
    }
}
