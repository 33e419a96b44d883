package org.rbfkit.rols;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;

/** The steps that runs have taken from one point on. Only a short cut, so threads need not take turns. */
final class StepTree {
    private final Map<Integer, Step> branches = new ConcurrentHashMap<>();

    /** The step to a candidate, which is worked out only if no run has taken it. */
    Step to(int candidate, IntFunction<Step> workOut) {
        return branches.computeIfAbsent(candidate, workOut::apply);
    }

    /** Forgets all steps but those of one run, if there are more than the most. */
    void limit(int most, List<Step> run) {
        if (size() > most) {
            StepTree tree = this;
            for (Step step : run) {
                tree.branches.keySet().removeIf(candidate -> candidate != step.candidate);
                tree = step.next;
            }
            tree.branches.clear();
        }
    }

    private int size() {
        int size = 0;
        Deque<StepTree> open = new ArrayDeque<>(List.of(this));
        for (; !open.isEmpty(); size++) {
            open.pop().branches.values().forEach(step -> open.push(step.next));
        }
        return size - 1;
    }
}
