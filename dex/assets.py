"""Where the shipped templates, static files and fixtures are, in a checkout or a wheel."""

from pathlib import Path

_ROOT = Path(__file__).resolve().parent.parent

IN_CHECKOUT = not (_ROOT / "calcsite_assets").is_dir()
ASSETS_DIR = _ROOT if IN_CHECKOUT else _ROOT / "calcsite_assets"
FIXTURES_DIR = ASSETS_DIR / "fixtures"
