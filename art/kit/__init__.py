"""Everything but the cast. Each module registers its pieces as it is imported."""

from art.kit import fabric, interface, nature, props, usables
from art.kit.pieces import PIECES, SLICES

__all__ = ['PIECES', 'SLICES', 'fabric', 'interface', 'nature', 'props', 'usables']
