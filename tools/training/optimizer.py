"""Gradient descent with whitened steps, as in the Shampoo optimizer.

Many rows of weights nearly always come together, and so do many units. A plain step would go mostly that common way,
and would have to be too short to teach the rest.
"""

from collections.abc import Sequence

import numpy as np

from tools.training.tables import Floats

_DAMPING = 0.01
_MEMORY = 0.97


def _inverse_root(covariance: Floats) -> Floats:
    values, vectors = np.linalg.eigh(covariance)
    root: Floats = vectors / np.sqrt(values.clip(0) + _DAMPING * values.mean()) @ vectors.T
    return root


class Whitener:
    """For one table of weights. How its rows go together is measured once, from some gradients.

    How its ``units`` go together changes as they learn, so that is followed from step to step.
    """

    def __init__(self, gradients: Sequence[Floats]) -> None:
        by_unit = _inverse_root(np.sum([gradient.T @ gradient for gradient in gradients], axis=0))
        columns = np.concatenate([gradient @ by_unit for gradient in gradients], axis=1)
        self._rows = _inverse_root(columns @ columns.T)
        self.units: Floats = np.mean([self._by_row(gradient)[1] for gradient in gradients[:20]], axis=0)

    def _by_row(self, gradient: Floats) -> tuple[Floats, Floats]:
        whitened: Floats = self._rows @ gradient
        units: Floats = whitened.T @ whitened / np.float32(len(whitened))
        return whitened, units

    def step(self, gradient: Floats) -> Floats:
        """Its entries are about 1 in size."""
        whitened, units = self._by_row(gradient)
        self.units = _MEMORY * self.units + (1 - _MEMORY) * units
        return whitened @ _inverse_root(self.units)
