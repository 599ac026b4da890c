"""Where pieces fall on paper: slots, backs, folds and marks. Pure geometry."""
