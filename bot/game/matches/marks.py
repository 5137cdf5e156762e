"""Recognises a person whose ID has been deleted, within one game or race."""

from hashlib import blake2b


def mark_of(user_id: int, salt: bytes) -> bytes:
    return blake2b(str(user_id).encode(), key=salt, digest_size=8).digest()


def mark_in_game(user_id: int, game_id: int) -> bytes:
    return mark_of(user_id, game_id.to_bytes(8))
