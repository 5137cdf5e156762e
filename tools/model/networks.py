"""The networks, in PyTorch. bot/reading/pictures/networks.py runs the same in numpy."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from bot.reading.pictures.features import SIGNS, Content

_ROUNDS = 4


class _Network(nn.Module):
    """Each layer is a matrix and a bias. Arrays are rows, then columns, then planes."""

    def __init__(self, **shapes: tuple[int, int]) -> None:
        super().__init__()
        self.layers = nn.ModuleDict({name: nn.Linear(*shape) for name, shape in shapes.items()})

    def dense(self, name: str, planes: Tensor) -> Tensor:
        return self.layers[name](planes)

    def slide(self, name: str, planes: Tensor, side: int, step: int = 1, gap: int = 1) -> Tensor:
        layer = self.layers[name]
        weight = layer.weight.view(-1, side, side, planes.shape[-1]).permute(0, 3, 1, 2)
        padding = (gap * (side - 1) + 1 - step) // 2
        slid = functional.conv2d(planes.permute(0, 3, 1, 2), weight, layer.bias, step, padding, gap)
        return slid.permute(0, 2, 3, 1).relu()


class Finder(_Network):
    def __init__(self) -> None:
        super().__init__(
            find0=(32, 16), find1=(256, 32), find2=(288, 32), find3=(288, 32), centres=(32, 5)
        )

    def forward(self, edges: Tensor) -> Tensor:
        planes = self.slide("find1", self.slide("find0", edges / 64, 4, 2), 4, 2)
        planes = planes + self.slide("find2", planes, 3)
        planes = planes + self.slide("find3", planes, 3, gap=2)
        return self.dense("centres", planes)


class Teller(_Network):
    def __init__(self) -> None:
        super().__init__(
            tell0=(48, 24),
            tell1=(384, 48),
            tell2=(432, 48),
            tell3=(432, 48),
            tell4=(48, 96),
            signs=(96, len(SIGNS) + 4),
        )

    def forward(self, details: Tensor) -> Tensor:
        planes = self.slide("tell1", self.slide("tell0", details / 16 - 8, 4, 2), 4, 2)
        planes = planes + self.slide("tell2", planes, 3)
        planes = planes + self.slide("tell3", planes, 3, gap=2)
        return self.dense("signs", self.dense("tell4", planes).relu())


class Namer(_Network):
    def __init__(self) -> None:
        a_round = {"near": (576, 64), "key": (96, 12), "mix": (192, 96), "add": (96, 64)}
        a_round |= {"gist": (64, 96)}
        super().__init__(
            look0=(128, 32),
            look1=(512, 48),
            look2=(432, 96),
            look3=(96, 96),
            digits=(96, 10),
            start=(96, 64),
            kinds=(64, len(Content) + 2),
            **{f"{name}{n}": shape for n in range(_ROUNDS) for name, shape in a_round.items()},
        )

    def forward(self, looks: Tensor) -> tuple[Tensor, Tensor]:
        planes = self.slide("look1", self.slide("look0", looks / 64 - 1, 4, 2), 4, 2)
        own = self.slide("look2", planes, 3, 3)
        own = own + self.dense("look3", own).relu()
        belief = self.dense("start", own)
        for n in range(_ROUNDS):
            plain = _levelled(belief)
            near = self.slide(f"near{n}", plain, 3)
            alike = _among_alike(self.dense(f"key{n}", own), near)
            mixed = self.dense(f"mix{n}", torch.cat([plain, near, alike], -1))
            belief = belief + self.dense(f"add{n}", (mixed + self._gist(n, near)).relu())
        return self.dense("kinds", _levelled(belief)), self.dense("digits", own)

    def _gist(self, n: int, planes: Tensor) -> Tensor:
        cells = planes.flatten(1, 2)
        return self.dense(f"gist{n}", (cells.softmax(1) * cells).sum(1))[:, None, None]


def _levelled(planes: Tensor) -> Tensor:
    return functional.rms_norm(planes, planes.shape[-1:], eps=1e-3)


def _among_alike(keys: Tensor, values: Tensor) -> Tensor:
    keys = keys.flatten(1, 2)
    lengths = keys.square().sum(-1)[:, None]
    weights = torch.baddbmm(lengths, keys, keys.mT, beta=-1, alpha=2).softmax(-1)
    return (weights @ values.flatten(1, 2)).view(values.shape)
