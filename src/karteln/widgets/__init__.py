"""Karteln's ipywidgets. They work in JupyterLab and, without a kernel, in the built book."""

from karteln.widgets._play import Play
from karteln.widgets._walkthrough import Walkthrough

__all__ = ["Play", "Walkthrough"]
