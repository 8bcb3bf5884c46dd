"""Simulated and played battles."""

from django.urls import URLPattern

urlpatterns: list[URLPattern] = []
