"""A reader's own deals: the editor and the viewer. Each request brings the draft with it."""
