"""Everything but the cast. Each module registers its pieces as it is imported."""

from importlib import import_module
from pkgutil import walk_packages

from art.kit.pieces import PIECES, SLICES

__all__ = ['PIECES', 'SLICES']

for module in walk_packages(__path__, f'{__name__}.'):
    import_module(module.name)
