"""The tool-server lab: seven exercises, the hand-ins that they write, and their marking."""
