"""The real settings, on a scratch data folder and with static files served as they are."""

import atexit
import gc
import os
import shutil
import tempfile

# Reading a whole table makes many objects, which by default sets off needless full collections.
gc.set_threshold(50_000, 20, 100)

os.environ["CALCSITE_DATA_DIR"] = tempfile.mkdtemp(prefix="calcsite-tests-")
atexit.register(shutil.rmtree, os.environ["CALCSITE_DATA_DIR"], ignore_errors=True)

from calcsite.settings import *  # noqa: E402, F403
from calcsite.settings import STATIC_ROOT, STORAGES  # noqa: E402

STATIC_ROOT.mkdir(exist_ok=True)
STORAGES["staticfiles"] = {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}
WHITENOISE_USE_FINDERS = True
WHITENOISE_AUTOREFRESH = True
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
