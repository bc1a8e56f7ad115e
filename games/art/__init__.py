"""The playing cards, drawn as one SVG sprite. Their style sheet is client/css/art.css."""

from .deck import face, sprite

__all__ = ["face", "sprite"]
