"""Patches of what stands round a board: counters, clocks, icons and words."""

import io
from random import Random
from typing import NamedTuple

import numpy as np
from camera import photographed
from colours import any_colour, apart_from, noise, opposite, shifted
from items import some_item
from PIL import Image, ImageDraw, ImageFilter
from samples import IGNORED

from bot.reading.pictures.features import LEGIBLE, SIGNS, STRIDE, details_of

_SIZE = 160, 64


class Display(NamedTuple):
    looks: np.ndarray
    answers: np.ndarray  # for each place: its sign from 1, and then that sign's offset and height


def display(seed: int) -> Display:
    rng = Random(seed)
    # A small picture is enlarged for reading, and a large one reduced.
    zoom = rng.choice([1, 1, 1, 1.5, 2, 0.75, 0.55])
    image = _ground(rng, (round(_SIZE[0] * zoom), round(_SIZE[1] * zoom)))
    answers = np.zeros((_SIZE[1] // STRIDE, _SIZE[0] // STRIDE, 4), np.float32)
    places = np.stack(np.indices(answers.shape[:2])[::-1], -1) + 0.5
    top = rng.uniform(-8, 10)
    while top < _SIZE[1] - 8:
        height = rng.uniform(*rng.choice([LEGIBLE] * 6 + [(11, 15), (5, 9), (34, 48)]))
        left, y, spacing = rng.uniform(-15, 25), top + 0.7 * height, rng.choice([0.4, 0.8, 1.5])
        ink = apart_from(rng, [image.getpixel((image.width // 2, image.height // 2))], 70)
        ink = rng.choice([ink, *[opposite(image.getpixel((image.width // 2, 0)))] * 2])
        while left < _SIZE[0]:
            item = some_item(rng, ink)
            tall = height * (
                rng.uniform(1, 1.7) if item.signs[:1] and item.signs[0][0] in SIGNS[-2:] else 1
            )
            down = tall / item.height
            across = down * rng.uniform(0.85, 1.12)
            size = [
                max(1, round(side * by * zoom))
                for side, by in zip(item.image.size, (across, down), strict=True)
            ]
            scaled = item.image.resize(size, Image.Resampling(rng.choice([1, 2, 3, 4])))
            corner = round(left * zoom), round(y * zoom - size[1] / 2)
            image.paste(scaled, corner, scaled)
            for sign, middle, width in item.signs:
                x = (corner[0] + middle * size[0] / item.image.width) / zoom
                _mark(
                    answers,
                    places,
                    sign,
                    (x, (corner[1] + size[1] / 2) / zoom),
                    width * across,
                    tall,
                )
            left += size[0] / zoom + height * rng.uniform(0.25, spacing)
        top += height * rng.uniform(1.75, 2.6)
    return Display(details_of(_degraded(rng, image)), answers.astype(np.float16))


def _mark(
    answers: np.ndarray,
    places: np.ndarray,
    sign: str,
    at: tuple[float, float],
    width: float,
    height: float,
) -> None:
    offsets = np.divide(at, STRIDE) - places
    apart, is_icon = np.abs(offsets) * STRIDE, sign in SIGNS[-2:]
    near = (apart <= [max(2.2, 0.3 * width), 3]).all(-1)
    is_free = answers[..., 0] == 0
    if not 9 < height < (50 if is_icon else 33):
        return
    answers[(apart <= [max(3.5, 0.5 * width), 5]).all(-1) & is_free, 0] = IGNORED
    if (
        width / 2 < at[0] < _SIZE[0] - width / 2
        and height / 2 < at[1] + 1 < _SIZE[1] - height / 2 + 2
    ):
        answers[near] = 1 + SIGNS.index(sign), 0, 0, np.log(height / 16)
        answers[near, 1:3] = offsets[near]


def _ground(rng: Random, size: tuple[int, int]) -> Image.Image:
    image = Image.new("RGB", size, colour := any_colour(rng))
    if rng.random() < 0.25:
        patches = noise(rng, (rng.choice([1, 2, 8]), rng.choice([2, 3, 8])), 90)
        image.paste(any_colour(rng), mask=patches.resize(size, Image.Resampling.BILINEAR))
    for _ in range(rng.choice([0, 0, 1, 3, 6])):
        x, y = rng.randint(-30, size[0]), rng.randint(-30, size[1])
        box = x, y, x + rng.randint(1, size[0]), y + rng.randint(1, size[1])
        fill = rng.choice([None, shifted(colour, rng.randint(-35, 35))])
        line = shifted(colour, rng.randint(-70, 70))
        ImageDraw.Draw(image).rounded_rectangle(
            box, rng.choice([0, 5]), fill, line, rng.randint(1, 3)
        )
    return image


def _degraded(rng: Random, image: Image.Image) -> Image.Image:
    if rng.random() < 0.1:
        image = photographed(rng, image, image.height / 3)
    if rng.random() < 0.35:
        image.save(file := io.BytesIO(), "JPEG", quality=rng.randint(45, 92))
        image = Image.open(file).convert("RGB")
    image = image.resize(_SIZE, Image.Resampling.BICUBIC)
    return (
        image.filter(ImageFilter.GaussianBlur(rng.uniform(0.3, 1)))
        if rng.random() < 0.15
        else image
    )
