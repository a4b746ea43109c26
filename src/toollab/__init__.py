"""An offline-first lab for teaching tool-calling agents."""
