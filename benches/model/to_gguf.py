"""Writes a model's folder as a GGUF file in Q8_0, for llama-bench: to_gguf.py FOLDER FILE.

The file is good for timing only. It has no tokenizer, and the rows of the queries and keys are not
put in the order that llama.cpp rotates them in.
"""

import json
import sys
from pathlib import Path

import gguf
import numpy as np


def main(folder: Path, destination: Path) -> None:
    config = json.loads((folder / "config.json").read_text())
    layers = config["num_hidden_layers"]
    writer = gguf.GGUFWriter(destination, "llama")
    writer.add_block_count(layers)
    writer.add_vocab_size(config["vocab_size"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_tokenizer_model("none")

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, layers)
    data = (folder / "model.safetensors").read_bytes()
    start = 8 + int.from_bytes(data[:8], "little")
    for name, entry in json.loads(data[8:start]).items():
        if name == "__metadata__":
            continue
        if entry["dtype"] != "BF16":
            sys.exit(f"{name} is not in BF16")
        first, end = entry["data_offsets"]
        halves = np.frombuffer(data[start + first : start + end], "<u2")
        weights = (halves.astype(np.uint32) << 16).view(np.float32).reshape(entry["shape"])
        kind = gguf.GGMLQuantizationType["Q8_0" if weights.ndim == 2 else "F32"]
        own_name = names.get_name(name, try_suffixes=(".weight",)) or name
        writer.add_tensor(own_name, gguf.quantize(weights, kind), raw_dtype=kind)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
