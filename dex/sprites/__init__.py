"""Species' pictures: those that a host installs, and those that an admin uploads."""

from dex.sprites.installation import Installed, folder, installed

__all__ = ["Installed", "folder", "installed"]
