"""Steps from gradients. Their state is all tensors, so that a CUDA graph can replay them."""

import torch
from torch import Tensor


class Adam:
    def __init__(self, like: Tensor, damping: float = 1e-8) -> None:
        self._mean = torch.zeros_like(like)
        self._square = torch.zeros_like(like)
        self._damping = damping

    def step(self, gradient: Tensor) -> Tensor:
        self._mean.lerp_(gradient, 0.1)
        self._square.lerp_(gradient.square(), 0.01)
        return self._mean / (self._square.sqrt() + self._damping)


class Muon:
    """Momentum with its singular values made nearly equal (Jordan et al.), for stacked layers."""

    def __init__(self, like: Tensor) -> None:
        self._mean = torch.zeros_like(like)

    def step(self, gradient: Tensor) -> Tensor:
        self._mean.lerp_(gradient, 0.07)
        step = gradient.lerp(self._mean, 0.93).flatten(2)
        step = (step / (step.norm(dim=(1, 2), keepdim=True) + 1e-12)).bfloat16()
        # Newton and Schulz's iteration: steep at first, to raise the small ones.
        for slope in (2.5, 2.5, 2.5, 2.5, 2.2, 1.9, 1.65):
            step = step.baddbmm(step @ step.mT, step, beta=slope, alpha=-4 * slope**3 / 27)
        return step.float().view_as(gradient)


class Whitening:
    """Coordinates in which a layer's inputs are uncorrelated. The last input is its bias's 1."""

    LEAST_VARIANCE = 0.02

    def __init__(self, inputs: int) -> None:
        self._products = torch.eye(inputs + 1)
        self.basis = torch.eye(inputs + 1)

    def observe(self, inputs: Tensor) -> None:
        self._products.lerp_(inputs.detach().T @ inputs.detach() / len(inputs), 0.1)

    def refresh(self) -> None:
        products = self._products.cpu().double().flip(0, 1)
        products.diagonal()[1:] += self.LEAST_VARIANCE
        self.basis.copy_(torch.linalg.cholesky(products).inverse().T.flip(0, 1))
