"""Prepares what `ninekey languages build` needs for the languages beyond English and Russian."""
