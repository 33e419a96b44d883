package org.rbfkit.rols;

import org.rbfkit.model.role.Parameters;

/** A sum of squared errors that a descent lowers. */
interface Objective {
    double squaredError(Parameters parameters);

    /** Adds {@code JᵀJ} and {@code Jᵀe} to the equations, which are zero. */
    void linearise(Parameters parameters, NormalEquations equations);
}
