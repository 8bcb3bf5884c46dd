import pytest
from django.contrib.auth.models import Group, Permission
from django.test import Client

from dex.store.seeding import EDITORS_GROUP


@pytest.fixture
def log_in(db, django_user_model):
    """A client for a new member of staff: an editor, or one with just these permissions."""

    def make(name, *permissions):
        user = django_user_model.objects.create_user(name, is_staff=True)
        if permissions:
            user.user_permissions.set(Permission.objects.filter(codename__in=permissions))
        else:
            user.groups.add(Group.objects.get(name=EDITORS_GROUP))
        client = Client()
        client.force_login(user)
        return client

    return make


@pytest.fixture
def editor(log_in):
    return log_in("ana")
