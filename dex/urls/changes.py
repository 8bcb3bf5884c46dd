"""What differs from the original games."""

from django.urls import URLPattern

urlpatterns: list[URLPattern] = []
