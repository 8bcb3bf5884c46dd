from django.urls import path

from dex.pages.changes import views

urlpatterns = [
    path("changes/", views.changes, name="changes"),
]
