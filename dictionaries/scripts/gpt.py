"""Word vectors from DistilGPT2's table of token embeddings. The model itself is never run."""

import hashlib
import json
import struct
from pathlib import Path

import numpy as np
from arrays import Floats
from huggingface_hub import hf_hub_download

MODEL = "distilbert/distilgpt2"
SHA256 = {
    "vocab.json": "196139668be63f3b5d6574427317ae82f612a97c5d1cdaf36ed2256dbf636783",
    "model.safetensors": "e1ff18884359fe8beb795a5f414feb85a6ce3d929ad019c0d958c039d2b94a1b",
}
SPACE = "Ġ"
"""How a token writes the space before a word."""


def _file(name: str) -> Path:
    path = Path(hf_hub_download(MODEL, name))
    with path.open("rb") as file:
        found = hashlib.file_digest(file, "sha256").hexdigest()
    if found != SHA256[name]:
        raise SystemExit(f"{MODEL}/{name}: expected SHA-256 {SHA256[name]}, found {found}")
    return path


def _embeddings() -> Floats:
    """A safetensors file is the length of a JSON header, the header, and the arrays."""
    with _file("model.safetensors").open("rb") as file:
        (length,) = struct.unpack("<Q", file.read(8))
        entry = json.loads(file.read(length))["transformer.wte.weight"]
        rows, width = entry["shape"]
        table = np.fromfile(file, "<f4", rows * width, offset=entry["data_offsets"][0])
    return table.reshape(rows, width)


def _pieces(word: str, tokens: dict[str, int]) -> list[int]:
    """The longest token that starts the word, and so on. Letters that no token has are skipped."""
    rest, pieces = SPACE + word, []
    while rest:
        length = next((n for n in range(len(rest), 0, -1) if rest[:n] in tokens), 0)
        if length:
            pieces.append(tokens[rest[:length]])
        rest = rest[max(length, 1) :]
    return pieces


def word_vectors(words: list[str], width: int) -> Floats:
    """The main components of each word's embedding. `words` come commonest first.

    A word of several tokens gets their mean, shortened since it says less about the word.
    """
    tokens: dict[str, int] = json.loads(_file("vocab.json").read_bytes())
    pieces = [_pieces(word, tokens) for word in words]
    table = _embeddings()
    common = table[[own[0] for own in pieces[:12_000] if len(own) == 1]]
    mean = common.mean(axis=0)
    axes = np.linalg.eigh(((common - mean).T @ (common - mean)).astype(np.float64))[1][:, -width:]
    table = (table - mean) @ axes.astype(np.float32)
    table /= np.linalg.norm(table, axis=1, keepdims=True)
    return np.array([table[own].sum(axis=0) / len(own) ** 1.5 for own in pieces], np.float32)
