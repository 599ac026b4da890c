"""A module for each kind of piece. `pieces.registry` finds every `PieceKind` declared in them."""
