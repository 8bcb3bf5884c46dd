"""The damage calculator and the pages built on it."""

from django.urls import URLPattern

urlpatterns: list[URLPattern] = []
