"""Where the bundled front end lies."""

from pathlib import Path

BUNDLE = Path(__file__).parent / "_static"


def bundled(name: str) -> Path:
    path = BUNDLE / name
    if not path.exists():
        raise FileNotFoundError(f"{path} is missing. In the checkout, run: npm ci && npm run build")
    return path
