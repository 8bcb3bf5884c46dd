"""What differs from the original games."""

from django.contrib import admin
from django.urls import path

from dex.admin.restore import restore_view
from dex.views.changes import changes

urlpatterns = [
    path("changes/", changes, name="changes"),
    path("admin/changes/", admin.site.admin_view(restore_view), name="admin-changes"),
]
