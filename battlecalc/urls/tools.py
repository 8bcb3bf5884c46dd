"""Catching, fleeing, stats and breeding."""

from django.urls import URLPattern

urlpatterns: list[URLPattern] = []
