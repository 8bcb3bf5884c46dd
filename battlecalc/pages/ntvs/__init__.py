"""Reloaded's NTV finder."""
