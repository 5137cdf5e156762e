"""What a camera does to a screen, once the picture has been straightened again."""

import math
from random import Random

import numpy as np
from colours import any_colour, noise
from PIL import Image, ImageFilter


def photographed(rng: Random, image: Image.Image, cell: float) -> Image.Image:
    """With blur, uneven light, a colour cast, moiré and noise."""
    image = image.filter(ImageFilter.GaussianBlur(cell * rng.uniform(0.01, 0.05)))
    if rng.random() < 0.5:
        glare = noise(rng, (rng.randint(2, 4), rng.randint(2, 4)), rng.randint(20, 100))
        image.paste(any_colour(rng), mask=glare.resize(image.size, Image.Resampling.BILINEAR))
    y, x = (axis.astype(np.float32) for axis in np.ogrid[: image.height, : image.width])
    light = rng.gauss(0, 0.15) * (x / image.width - 0.5) + rng.uniform(0.7, 1.05)
    light = light + rng.gauss(0, 0.12) * (y / image.height - 0.5)
    for _ in range(rng.choice([0, 1, 1, 2])):
        waves, way = rng.uniform(3, 30) / cell, rng.uniform(0, math.pi)
        phase = waves * (x * math.cos(way) + y * math.sin(way))
        light += rng.uniform(0.01, 0.07) * np.sin(phase)
    cast = np.array([rng.gauss(1, 0.05) for _ in range(3)], np.float32)
    pixels = np.asarray(image) * light[..., None] * cast + rng.uniform(0, 30)
    grain = np.frombuffer(rng.randbytes(pixels.size), np.int8).reshape(pixels.shape)
    pixels += grain * np.float32(rng.uniform(0, 0.08))
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))
