"""Makes the screenshot reader's model again, from generated pictures alone.

Run it as `python tools/model/train.py [SCENES [PASSES [more]]]`. With `more`, it goes on from the
model that there is, and draws new scenes. docs/design.md says what to install.
"""

import sys
from collections import defaultdict
from collections.abc import Callable, Sequence
from multiprocessing import Pool
from pathlib import Path
from random import Random

import numpy as np
import torch
from displays import Display, display
from networks import Finder, Namer, Teller
from samples import IGNORED, Sample, sample
from torch import Tensor, nn
from torch.nn import functional

from bot.reading.pictures.features import Content

_MODEL = Path(__file__).parents[2] / "bot/reading/pictures/model.npz"
_SCENES, _PASSES = 40_000, 6
_BATCH, _RATE = 24, 3e-3
# A lost game has only one fatal cell, which would otherwise count for nothing.
_WEIGHTS = torch.tensor([4.0 if kind in (Content.FATAL, Content.WRONG) else 1 for kind in Content])


def main(scenes: int = _SCENES, passes: int = _PASSES, *, is_more: bool = False) -> None:
    first = is_more * _SCENES
    with Pool() as pool:
        samples = pool.map(sample, range(first, first + scenes), 100)
        displays = pool.map(display, range(first, first + 2 * scenes), 100)
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    networks = finder, namer, teller = Finder(), Namer(), Teller()
    if is_more:
        stored = {name: torch.from_numpy(weights) for name, weights in np.load(_MODEL).items()}
        for network in networks:
            network.layers.load_state_dict(stored, strict=False)
    rate = _RATE / 3 if is_more else _RATE
    _train(finder, _finder_loss, samples, max(1, passes // 2), rate)
    _train(namer, _namer_loss, samples, passes, rate)
    _train(teller, _teller_loss, displays, passes, rate)
    weights = {name: w for each in networks for name, w in each.layers.state_dict().items()}
    np.savez_compressed(_MODEL, **{name: w.half().numpy() for name, w in weights.items()})


def _train(
    network: nn.Module,
    loss_of: Callable[..., Tensor],
    samples: Sequence[Sample | Display],
    passes: int,
    rate: float,
) -> None:
    inner = [weight for weight in network.parameters() if weight.ndim == 2 and len(weight) > 12]
    rest = [weight for weight in network.parameters() if all(weight is not w for w in inner)]
    optimisers = [
        torch.optim.Muon(inner, rate, weight_decay=0.03, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(rest, rate, weight_decay=0),
    ]
    rng = Random(0)
    for number in range(passes):
        batches, total = _batches(rng, samples), 0.0
        for step, batch in enumerate(batches):
            done = (number + step / len(batches)) / passes
            loss = loss_of(network, batch)
            loss.backward()
            nn.utils.clip_grad_norm_(network.parameters(), 1)
            for optimiser in optimisers:
                optimiser.param_groups[0]["lr"] = rate * min(0.02 + 50 * done, 1 - done)
                optimiser.step()
                optimiser.zero_grad()
            total += loss.item()
        name = type(network).__name__
        print(f"{name}, pass {number + 1} of {passes}: loss {total / len(batches):.4f}", flush=True)


def _batches(rng: Random, samples: Sequence[Sample | Display]) -> list[list[Sample | Display]]:
    by_shape = defaultdict(list)
    for each in rng.sample(samples, len(samples)):
        by_shape[each.looks.shape].append(each)
    batches = [
        alike[first : first + _BATCH]
        for alike in by_shape.values()
        for first in range(0, len(alike) - _BATCH + 1, _BATCH)
    ]
    return rng.sample(batches, len(batches))


def _finder_loss(finder: Finder, batch: Sequence[Sample]) -> Tensor:
    truth = _stacked([each.centres for each in batch]).float()
    found = finder(_stacked([each.edges for each in batch]).float())
    misses = (found[..., 1:] - truth[..., 1:]).abs() * truth[..., :1]
    misplaced = misses.sum() / truth[..., 0].sum().clamp(1)
    return 5 * functional.binary_cross_entropy_with_logits(found[..., 0], truth[..., 0]) + misplaced


def _namer_loss(namer: Namer, batch: Sequence[Sample]) -> Tensor:
    looks, truth = _stacked([e.looks for e in batch]), _stacked([e.answers for e in batch]).long()
    # Each pass sees a game's skin in other colours. A chat's colours are few, and so are kept.
    is_game = (truth[..., 2] != 1).flatten(1).all(1)
    looks[is_game, ..., :3] = looks[is_game][..., torch.randperm(3)]
    kinds, digits = namer(looks.float())
    is_known = truth[..., 2:] != IGNORED
    traits = functional.binary_cross_entropy_with_logits(
        kinds[..., -2:][is_known], truth[..., 2:][is_known].float()
    )
    return (
        functional.cross_entropy(kinds[..., :-2].flatten(0, 2), truth[..., 0].flatten(), _WEIGHTS)
        + functional.cross_entropy(digits.flatten(0, 2), truth[..., 1].flatten()) / 2
        + traits / 3
    )


def _teller_loss(teller: Teller, batch: Sequence[Display]) -> Tensor:
    truth = _stacked([each.answers for each in batch]).float()
    found = teller(_stacked([each.looks for each in batch])[..., torch.randperm(3)].float())
    signs, is_a_sign = truth[..., 0].long(), truth[..., 0] > 0
    misplaced = (found[..., -3:] - truth[..., 1:])[is_a_sign].abs().mean()
    return 10 * functional.cross_entropy(found[..., :-3].flatten(0, 2), signs.flatten()) + misplaced


def _stacked(arrays: Sequence[np.ndarray]) -> Tensor:
    return torch.from_numpy(np.stack(arrays))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:3]), is_more=sys.argv[3:] == ["more"])
