"""Screenshots of made-up games, with the truth about each cell."""

import io
from dataclasses import dataclass, field
from functools import cache
from itertools import product
from random import Random

import numpy as np
import scribbles
import surroundings
from camera import photographed
from colours import BLACK, WHITE, apart_from, noise, shifted, vivid
from glyphs import SIDE
from PIL import Image, ImageChops, ImageDraw, ImageFilter
from plates import Plate
from positions import some_position
from puzzles import other_puzzle
from skins import Skin, chat_skin, game_skin, terminal_skin
from surroundings import Box

from bot.reading.pictures import around, signs_of

_SCALINGS = [Image.Resampling(number) for number in (0, 1, 2, 3, 3, 4)]


@dataclass
class Scene:
    image: Image.Image
    rows: list[list[str]]
    origin: np.ndarray  # of the first cell, which may be outside the picture
    pitch: np.ndarray
    view: np.ndarray  # the box in which the board is not cropped or under a bar
    is_chat: bool
    is_other: bool  # it is some other puzzle
    goes_on: list[int] = field(default_factory=list)  # rows that another message holds
    covered: dict[tuple[int, int], float] = field(default_factory=dict)  # how much, by cell


def some_scene(rng: Random) -> Scene:
    width, height = (rng.choice([8, 9, rng.randint(4, 12), rng.randint(5, 18)]) for _ in range(2))
    if is_other := rng.random() < 0.09:
        skin, rows = other_puzzle(rng, width, height)
    else:
        skin = rng.choices([game_skin, chat_skin, terminal_skin], [76, 16, 8])[0](rng)
        rows = some_position(rng, width, height, is_chat=skin.is_chat)
        rows = [[skin.stand_ins.get(sign, sign) for sign in row] for row in rows]
    across = rng.choice([16, 16, 20, 22, 24, 30, 32, rng.randint(13, 40)])
    down = max(12, round(across * rng.uniform(0.62, 1.5))) if rng.random() < 0.16 else across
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
    scene = Scene(
        image, rows, np.array(box[:2], float), pitch, whole, skin.is_chat, is_other, goes_on
    )
    is_pasted = rng.random() < (0.12 if skin.is_chat else 0.3)
    _crop(rng, scene, box, on_lines=0.75 if is_pasted else 0.4)
    if is_pasted:
        _paste(rng, scene)
    _pencil(rng, scene)
    _cover(rng, scene)
    _degrade(rng, scene)
    return scene


def _board(rng: Random, skin: Skin, rows: list[list[str]], size: tuple[int, int]) -> Image.Image:
    scaling = rng.choice(_SCALINGS[1:])
    tile = cache(lambda *look: skin.tile(*look[:3]).resize(size, scaling))
    across, down = size
    board = Image.new("RGB", (across * len(rows[0]), down * len(rows)))
    covers = Image.new("L", board.size)
    fading, highlights = rng.choice([0] * 9 + [0.6]), rng.choice([0] * 6 + [0.03, 0.05])
    has_gaudy_mines = "!" in skin.stand_ins and rng.random() < 0.4
    for y, row in enumerate(rows):
        for x, sign in enumerate(row):
            box = x * across, y * down, (x + 1) * across, (y + 1) * down
            is_odd = rng.random() < 0.6 if skin.is_chat else bool((x + y) % 2)
            is_faded = rng.random() < fading
            image = tile(sign, is_odd, is_faded, rng.randrange(6) * (sign == "*"))
            if rng.random() < highlights or (sign == "*" and has_gaudy_mines):
                image = _highlighted(rng, image)
            board.paste(image, box)
            covers.paste(255 * (sign in "#FQ"), box)
    if skin.slab:
        _merge(board, rows, size, skin.slab)
    if not skin.is_chat:
        _shade(rng, board, covers, skin)
    return board


def _merge(board: Image.Image, rows: list[list[str]], size: tuple[int, int], slab: Plate) -> None:
    """Fills the gaps in each pair and each square of hidden cells."""
    hidden = {cell for cell, sign in signs_of([*map("".join, rows)]).items() if sign == "#"}
    draw, inset = ImageDraw.Draw(board), slab.gap[0] / SIDE / 2
    for (x, y), (across, down) in product(hidden, [(2, 1), (1, 2), (2, 2)]):
        if hidden.issuperset(product(range(x, x + across), range(y, y + down))):
            corners = np.array([[x + inset, y + inset], [x + across - inset, y + down - inset]])
            box = (np.round(corners * size) - [[0], [1]]).ravel().tolist()
            draw.rounded_rectangle(box, slab.radius * min(size) / SIDE, slab.colour)


def _highlighted(rng: Random, tile: Image.Image) -> Image.Image:
    colour = Image.new("RGB", tile.size, rng.choice([vivid(rng), "yellow", "white", "lightgreen"]))
    if rng.random() < 0.3:
        return ImageChops.multiply(tile, Image.blend(tile, colour, 0.8))
    return Image.blend(tile, colour, rng.uniform(0.15, 0.75))


def _shade(rng: Random, board: Image.Image, covers: Image.Image, skin: Skin) -> None:
    """Effects that span cells: light, grain, and a rim or a shadow round the hidden ones."""
    if rng.random() < 0.25:
        light = noise(rng, rng.choice([(2, 2), (3, 3)]), rng.choice([60, 120, 200])).resize(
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


def _crop(rng: Random, scene: Scene, board: Box, on_lines: float) -> None:
    cutting, tightness = rng.choice([0, 0, 0.5, 0.8]), rng.choice([0, 0, 0.4, 1])
    box = [0, 0, *scene.image.size]
    for side in range(4):
        pitch, inward = scene.pitch[side % 2], 1 if side < 2 else -1
        cells = (board[side % 2 + 2] - board[side % 2]) / pitch
        if rng.random() < cutting:
            depth = rng.uniform(0, max(0, cells - 3.5) / 2)
            depth = (
                round(depth) + rng.choice([0, rng.gauss(0, 0.1)])
                if rng.random() < on_lines
                else depth
            )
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


def _paste(rng: Random, scene: Scene) -> None:
    """Lays the screenshot on a page or a desktop, whose colour says nothing of the board's edge."""
    cell = scene.pitch[0]
    left, top, right, bottom = (round(cell * rng.choice([0, 2, 4, 9])) for _ in range(4))
    size = left + scene.image.width + right, top + scene.image.height + bottom
    page = surroundings.backdrop(rng, size, round(cell), is_dark=rng.random() < 0.45)
    page.paste(scene.image, (left, top))
    scene.image = page
    scene.origin += left, top
    scene.view += left, top, left, top


def _pencil(rng: Random, scene: Scene) -> None:
    """Writes on some hidden cells, most of them beside a number."""
    if scene.is_other or rng.random() > 0.25:
        return
    signs = signs_of([*map("".join, scene.rows)])
    hidden = [cell for cell, sign in signs.items() if sign == "#"]
    front = [cell for cell in hidden if any(signs.get(near, "").isdigit() for near in around(cell))]
    cells = front if rng.random() < 0.85 else hidden
    inks = [rng.choice([(230, 30, 30), vivid(rng), vivid(rng), BLACK, WHITE]) for _ in range(2)]
    draw = ImageDraw.Draw(scene.image)
    for cell in rng.sample(cells, min(len(cells), rng.choice([1, 2, 3, 5, 8]))):
        middle = scene.origin + np.add(cell, 0.5) * scene.pitch
        scribbles.pencil_mark(rng, draw, middle, scene.pitch.min(), inks[rng.random() < 0.2])


def _cover(rng: Random, scene: Scene) -> None:
    """Adds a pointer, a floating button, a dialog or a scribble."""
    if rng.random() > 0.4:
        return
    layer = Image.new("RGBA", scene.image.size)
    ink = apart_from(rng, [scene.image.getpixel((0, 0))], 60, bright=rng.random() < 0.8)
    if rng.random() < 0.12:
        surroundings.dialog(rng, scene.image, layer, scene.view, scene.pitch[0])
    for _ in range(rng.choice([1, 2, 3])):
        at = [rng.uniform(scene.view[axis], scene.view[axis + 2]) for axis in (0, 1)]
        scribbles.obstacle(rng, layer, ImageDraw.Draw(layer), at, scene.pitch[0], ink)
    scene.image.paste(layer, mask=layer)
    counts = len(scene.rows[0]), len(scene.rows)
    board = np.concatenate([scene.origin, scene.origin + counts * scene.pitch]).tolist()
    fifths = (
        layer.getchannel("A")
        .crop(board)
        .resize(np.multiply(counts, 5).tolist(), Image.Resampling.BOX)
    )
    middles = np.asarray(fifths).reshape(counts[1], 5, -1, 5)[:, 1:4, :, 1:4].mean((1, 3))
    scene.covered = {(x, y): share / 255 for (y, x), share in np.ndenumerate(middles)}


def _degrade(rng: Random, scene: Scene) -> None:
    if rng.random() < 0.55:
        scale = max(rng.uniform(0.65, 1.4), 12.5 / scene.pitch.min())
        size = np.round(np.array(scene.image.size) * scale).astype(int)
        scales = size / scene.image.size
        scene.image = scene.image.resize(size.tolist(), rng.choice(_SCALINGS))
        scene.origin, scene.pitch = scene.origin * scales, scene.pitch * scales
        scene.view = scene.view * np.tile(scales, 2)
    is_photo = rng.random() < 0.2 and scene.pitch.min() > 15
    if is_photo:
        scene.image = photographed(rng, scene.image, float(scene.pitch.min()))
    if rng.random() < 0.03:
        scene.image = scene.image.convert("P").convert("RGB")
    elif is_photo or rng.random() < 0.35:
        file = io.BytesIO()
        scene.image.save(file, "JPEG", quality=rng.randint(35, 92))
        scene.image = Image.open(file).convert("RGB")
