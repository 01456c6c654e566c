"""The experiment: stems, blocks, presets and prompt text."""
