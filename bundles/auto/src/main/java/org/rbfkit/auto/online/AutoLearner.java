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
    private boolean triedRelease;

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
        learner.triedRelease = saved.flag();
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
        plan.flag(triedRelease).number(maxUnits.orElse(0)).flag(challenge != null);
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
        if (!history.admits(x, y)) {
            return;
        }
        history.add(x, y);
        schedule.observe(team.learn(x, y, history.scaling()));
        if (challenge != null) {
            challenge.add(x, y);
        } else if (schedule.isDue(history)) {
            challenge = nextChallenge();
        }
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
        Base base = team.base();
        boolean local = base.inherited() && !history.coversInheritance();
        // Every other refit tries to do without an inherited network whose ground the rows cover.
        triedRelease = base.inherited() && !local && !urgent && !triedRelease && rows.rows() >= LEAST_ROWS_TO_RELEASE;
        base = triedRelease ? base.emptied() : base;
        WarmStart start = WarmStart.from(triedRelease ? List.of() : team.tracks(), base);
        Refit refit = new Refit(rows, history.scaling(), base, local, Budget.beside(base.network(), maxUnits, local), start);
        boolean certain = urgent || (!triedRelease && history.count() < 300d && schedule.regimeStart() == 0);
        long length = history.count() < FEW_ROWS
                ? 0
                : urgent ? SHORTEST_CHALLENGE : Math.max(SHORTEST_CHALLENGE, Math.min(LONGEST_CHALLENGE, (long)(schedule.age() *.125)));
        schedule.refitted(rows.rows());
        team.startScoring();
        return new Challenge(refit, (int) length, schedule.regimeStart(), certain, context);
    }

    private void decide(Challenge ended) {
        Team challenger = ended.challenger();
        boolean won = challenger.score() < team.score();
        if (challenger.isLike(team)) {
            for (int track = 0; track < team.tracks().size(); track++) {
                if (ended.isCertain() || challenger.score(track) < (history.isComplete()&&ended.regimeStart()==0?1.3:1d) * team.score(track)) {
                    team.adopt(track, challenger);
                }
            }
        } else if (won || ended.isCertain()) {
            team = challenger;
        }
        if (won) {
            schedule.confirmChange(ended.regimeStart());
        } else if (challenger.score()>1d*team.score()&&schedule.age()>60d){
            schedule.dismissChange(ended.regimeStart());
        }
    }
}
