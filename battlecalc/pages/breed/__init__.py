"""Breeding."""
