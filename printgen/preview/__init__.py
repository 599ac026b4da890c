"""Live pages and problems in the browser. `watch` hears a save, `live` rebuilds, `server` tells."""
