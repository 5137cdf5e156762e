"""Screenshots of made-up games, with the truth about each cell."""

import io
from dataclasses import dataclass, field
from functools import cache
from itertools import product
from random import Random

import numpy as np
import surroundings
from colours import apart_from, noise, shifted, vivid
from PIL import Image, ImageChops, ImageDraw, ImageFilter
from positions import other_puzzle, some_position
from skins import Skin, chat_skin, game_skin
from surroundings import Box

_SCALINGS = [Image.Resampling(number) for number in (0, 1, 2, 3, 3, 4)]


@dataclass
class Scene:
    image: Image.Image
    rows: list[list[str]]
    origin: np.ndarray  # of the first cell, which may be outside the picture
    pitch: np.ndarray
    view: np.ndarray  # the box in which the board is not cropped or under a bar
    is_chat: bool
    goes_on: list[int] = field(default_factory=list)  # rows that another message holds
    covered: dict[tuple[int, int], float] = field(default_factory=dict)  # how much, by cell


def some_scene(rng: Random) -> Scene:
    skin = chat_skin(rng) if rng.random() < 0.2 else game_skin(rng)
    width, height = (rng.choice([8, 9, rng.randint(4, 12), rng.randint(5, 18)]) for _ in range(2))
    if not skin.is_chat and rng.random() < 0.03:
        rows = other_puzzle(rng, width, height)
    else:
        rows = some_position(rng, width, height, is_chat=skin.is_chat)
    across = rng.choice([16, 16, 20, 22, 24, 30, 32, rng.randint(13, 40)])
    down = round(across * rng.uniform(0.8, 1.4)) if rng.random() < 0.12 else across
    board = _board(rng, skin, rows, (across, down))
    margins = [round(across * rng.uniform(1, 4.5)) for _ in range(4)]
    box = margins[0], margins[1], margins[0] + board.width, margins[1] + board.height
    image = Image.new("RGB", (box[2] + margins[2], box[3] + margins[3]), skin.page)
    goes_on = []
    if skin.is_chat:
        goes_on = surroundings.chat(rng, image, box, board, down)
    else:
        surroundings.window(rng, image, box, (across, down))
    image.paste(board, box[:2])
    pitch, whole = np.array([across, down], float), np.array([0, 0, *image.size], float)
    scene = Scene(image, rows, np.array(box[:2], float), pitch, whole, skin.is_chat, goes_on)
    _crop(rng, scene, box)
    _cover(rng, scene)
    _degrade(rng, scene)
    return scene


def _board(rng: Random, skin: Skin, rows: list[list[str]], size: tuple[int, int]) -> Image.Image:
    scaling = rng.choice(_SCALINGS[1:])
    tile = cache(lambda *look: skin.tile(*look).resize(size, scaling))
    across, down = size
    board = Image.new("RGB", (across * len(rows[0]), down * len(rows)))
    covers = Image.new("L", board.size)
    fading, highlights = rng.choice([0] * 9 + [0.6]), rng.choice([0] * 6 + [0.03, 0.05])
    for y, row in enumerate(rows):
        for x, sign in enumerate(row):
            box = x * across, y * down, (x + 1) * across, (y + 1) * down
            is_odd = rng.random() < 0.6 if skin.is_chat else bool((x + y) % 2)
            image = tile(sign, is_odd, rng.random() < fading)
            if rng.random() < highlights:
                image = _highlighted(rng, image)
                if sign == "#" and rng.random() < 0.3:
                    surroundings.pencil_mark(rng, image)
            board.paste(image, box)
            covers.paste(255 * (sign in "#FQ"), box)
    if not skin.is_chat:
        _shade(rng, board, covers, skin)
    return board


def _highlighted(rng: Random, tile: Image.Image) -> Image.Image:
    colour = Image.new("RGB", tile.size, rng.choice([vivid(rng), "yellow", "white", "lightgreen"]))
    if rng.random() < 0.3:
        return ImageChops.multiply(tile, Image.blend(tile, colour, 0.8))
    return Image.blend(tile, colour, rng.uniform(0.15, 0.75))


def _shade(rng: Random, board: Image.Image, covers: Image.Image, skin: Skin) -> None:
    """Effects that span cells: light, grain, and a rim or a shadow round the hidden ones."""
    if rng.random() < 0.15:
        light = noise(rng, (2, 2), rng.choice([60, 120])).resize(
            board.size, Image.Resampling.BILINEAR
        )
        mask = (
            ImageChops.multiply(light, covers)
            if rng.random() < 0.7
            else light.point(lambda v: v // 2)
        )
        board.paste(rng.choice(["white", "black", vivid(rng)]), mask=mask)
    if rng.random() < 0.07:
        coarse = rng.choice([1, 2, 5, 12])
        grain = noise(rng, (board.width // coarse, board.height // coarse), rng.randint(15, 60))
        grain = grain.resize(board.size)
        board.paste("black", mask=ImageChops.multiply(grain, covers) if coarse % 2 else grain)
    effect = rng.random()
    if effect < 0.1:
        spread = covers.filter(ImageFilter.BoxBlur(rng.randint(1, 2))).point(
            lambda v: 255 * (v > 9)
        )
        rim = shifted(skin.tile("#", False, False).getpixel((20, 20)), -rng.randint(20, 60))
        board.paste(rim, mask=ImageChops.subtract(spread, covers))
    elif effect < 0.18:
        core = covers.filter(ImageFilter.BoxBlur(rng.randint(1, 3))).point(
            lambda v: 255 * (v > 225)
        )
        blank = skin.tile(".", False, False).getpixel((20, 20))
        board.paste(blank, mask=ImageChops.subtract(covers, core))
    elif effect < 0.24:
        shadow = ImageChops.offset(covers, 2, 2).filter(ImageFilter.BoxBlur(2))
        board.paste("black", mask=ImageChops.subtract(shadow, covers, scale=2))


def _crop(rng: Random, scene: Scene, board: Box) -> None:
    cutting, tightness = rng.choice([0, 0, 0.5, 0.8]), rng.choice([0, 0, 0.4, 1])
    box = [0, 0, *scene.image.size]
    for side in range(4):
        pitch, inward = scene.pitch[side % 2], 1 if side < 2 else -1
        cells = (board[side % 2 + 2] - board[side % 2]) / pitch
        if rng.random() < cutting:
            depth = rng.uniform(0, max(0, cells - 3.5) / 2)
            depth = round(depth) + rng.gauss(0, 0.1) if rng.random() < 0.4 else depth
            box[side] = round(board[side] + inward * depth * pitch)
        elif rng.random() < tightness:
            box[side] = round(board[side] - inward * pitch * rng.choice([0, 0.1, rng.random()]))
    scene.view = np.array(box, float)
    for side in 1, 3:
        if board[1] < box[side] < board[3] and rng.random() < 0.25:
            box[side] = surroundings.bar(rng, scene.image, box[side], side == 1, scene.pitch[1])
    scene.image = scene.image.crop(box)
    scene.origin -= box[:2]
    scene.view -= box[:2] * 2


def _cover(rng: Random, scene: Scene) -> None:
    """Adds a pointer, a floating button or a scribble."""
    if rng.random() > 0.4:
        return
    layer = Image.new("RGBA", scene.image.size)
    ink = apart_from(rng, [scene.image.getpixel((0, 0))], 60, bright=rng.random() < 0.8)
    for _ in range(rng.choice([1, 2, 3])):
        at = [rng.uniform(scene.view[axis], scene.view[axis + 2]) for axis in (0, 1)]
        surroundings.obstacle(rng, layer, ImageDraw.Draw(layer), at, scene.pitch[0], ink)
    scene.image.paste(layer, mask=layer)
    alpha = layer.getchannel("A")
    for cell in product(range(len(scene.rows[0])), range(len(scene.rows))):
        corners = [scene.origin + np.add(cell, inset) * scene.pitch for inset in (0.2, 0.8)]
        scene.covered[cell] = np.mean(alpha.crop(np.concatenate(corners).tolist())) / 255


def _degrade(rng: Random, scene: Scene) -> None:
    if rng.random() < 0.55:
        scale = max(rng.uniform(0.65, 1.7), 12.5 / scene.pitch.min())
        size = np.round(np.array(scene.image.size) * scale).astype(int)
        scales = size / scene.image.size
        scene.image = scene.image.resize(size.tolist(), rng.choice(_SCALINGS))
        scene.origin, scene.pitch = scene.origin * scales, scene.pitch * scales
        scene.view = scene.view * np.tile(scales, 2)
    if rng.random() < 0.03:
        scene.image = scene.image.convert("P").convert("RGB")
    elif rng.random() < 0.4:
        file = io.BytesIO()
        scene.image.save(file, "JPEG", quality=rng.randint(35, 92))
        scene.image = Image.open(file).convert("RGB")
