"""What `rbfkit predict` does with complete numeric rows, in pandas and NumPy. Usage: predict.py MODEL DATA"""

import base64
import json
import sys

import numpy as np
import pandas as pd

LEVEL = 0.9
BLOCK = 2048  # Rows whose responses stay in the cache.


def gaussians(x, centres, widths, weights):
    """The weighted sum of the units, with the squared distances as one matrix product."""
    a = widths**-2.0
    terms = np.vstack([-a.T, 2 * (a * centres).T, -(a * centres**2).sum(axis=1)])
    powers = np.hstack([x * x, x, np.ones((len(x), 1))])
    return np.concatenate([np.exp(powers[at : at + BLOCK] @ terms) @ weights for at in range(0, len(x), BLOCK)])


def values(x, network):
    centres, widths, weights = (np.array([unit[k] for unit in network["units"]]) for k in ("centre", "widths", "weights"))
    linear = network["bias"][0] + (x - network["origin"]) @ network["slopes"]
    return linear + gaussians(x, centres, widths, weights[:, 0])


def half_widths(x, experience):
    """Half of each row's interval, and whether the row is outside the range seen."""
    inputs, targets, errors, landmarks = (
        np.frombuffer(base64.b64decode(experience[name]["base64"]))
        for name in ("inputs", "targets", "errors-0", "landmarks")
    )
    _, squares, low, high = inputs[1:].reshape(4, -1)
    excess = np.linalg.norm((x - x.clip(low, high)) / np.sqrt(squares / inputs[0]), axis=1)
    marks = landmarks[1:].reshape(-1, x.shape[1])
    nearness = gaussians(x, marks[1:], np.broadcast_to(marks[0], marks[1:].shape), np.ones(len(marks) - 1))
    remoteness = 1 - np.minimum(nearness / 0.05, 1) ** 0.1 + excess
    sizes = np.sort(errors[1 : 1 + int(errors[0])])
    usual = sizes[int(np.ceil((len(sizes) + 1) * LEVEL)) - 1]
    return usual + remoteness * (usual + 0.5 * np.sqrt(targets[2] / targets[0])), excess > 0


def main(model_file, data_file):
    with open(model_file, encoding="utf-8") as file:
        model = json.load(file)
    names = [column["name"] for column in model["recipe"]["inputs"]]
    x = pd.read_csv(data_file, usecols=names)[names].to_numpy()
    value = values(x, model["network"])
    half, outside = half_widths(x, model["experience"])
    status = np.where(outside, "outside", "ok")
    table = pd.DataFrame({"prediction": value, "lower": value - half, "upper": value + half, "status": status})
    table.to_csv(sys.stdout.buffer, index=False)


if __name__ == "__main__":
    main(*sys.argv[1:])
