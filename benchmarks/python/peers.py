"""The native peers, on one thread. Usage: peers.py FUNCTION < a JSON list of its arrays"""

import json
import sys
import timeit

import numpy as np
from scipy.linalg.blas import dsymv, dsyr
from threadpoolctl import threadpool_info, threadpool_limits

ITERATIONS = 15
ITERATION_SECONDS = 0.1


def seconds(work):
    """The time of one call, in the best iteration, as for the JVM."""
    work()
    calls = max(1, round(ITERATION_SECONDS / timeit.timeit(work, number=1)))
    return min(timeit.repeat(work, number=calls, repeat=ITERATIONS)) / calls


def versions():
    import scipy
    import sklearn

    blas = next(pool for pool in threadpool_info() if pool["user_api"] == "blas")
    return [
        f"NumPy {np.__version__}, SciPy {scipy.__version__}, scikit-learn {sklearn.__version__},",
        f"{blas['internal_api']} {blas['version']} on its {blas.get('architecture')} kernels",
    ]


def read(size):
    """The seconds in which so many bytes are read, as one stream or as several, whichever is faster."""
    vector = np.ones(1024)
    matrix = np.ones((round(size[0] / vector.nbytes), vector.size))
    flat = matrix.ravel()
    return [min(seconds(lambda: flat @ flat), seconds(lambda: matrix @ vector)) * size[0] / matrix.nbytes]


def covariance(*gradients):
    """The seconds of dsymv and dsyr on the faster triangle; then the last P·a of Kalman steps from the identity."""
    p = np.eye(gradients[0].size, order="F")
    for a in gradients:
        v = dsymv(1, p, a)
        dsyr(-1 / (1 + a @ v), v, a=p, overwrite_a=True)

    def step(lower):
        dsyr(-1e-12, dsymv(1, p, a, lower=lower), lower=lower, a=p, overwrite_a=True)

    return [min(seconds(lambda: step(0)), seconds(lambda: step(1))), *v]


def selection(x, y, centres, rho):
    """Its seconds, units and RMSE; then the RMSE of least squares on the given centres."""
    from sklearn.linear_model import orthogonal_mp
    from sklearn.metrics.pairwise import rbf_kernel

    x = x.reshape(y.size, -1)
    centres = centres.reshape(-1, x.shape[1])

    def responses(units):
        return rbf_kernel(x, units, gamma=1 / rho[0])

    def select():
        # The transpose is the same matrix, in the order that needs no copy.
        return orthogonal_mp(responses(x).T, y, n_nonzero_coefs=len(centres), copy_X=False)

    def rmse(units, weights):
        return np.sqrt(np.mean((responses(units) @ weights - y) ** 2))

    theirs = select()
    ours = np.linalg.lstsq(responses(centres), y)[0]
    return [seconds(select), np.count_nonzero(theirs), rmse(x, theirs), rmse(centres, ours)]


if __name__ == "__main__":
    function = {f.__name__: f for f in (versions, read, covariance, selection)}[sys.argv[1]]
    with threadpool_limits(1):
        print(*function(*map(np.array, json.load(sys.stdin))))
