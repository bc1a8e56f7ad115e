"""Simulated players, who see only the face-up cards and never take a move back."""
