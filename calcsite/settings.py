"""Django's settings. All that a host may change comes from the environment."""

from datetime import timedelta

from calcsite import environment
from dex.assets import ASSETS_DIR
from dex.translation import LOCALE_DIR

DATA_DIR = environment.data_dir()
SECRET_KEY = environment.secret_key(DATA_DIR)
DEBUG = environment.flag("CALCSITE_DEBUG")
ALLOWED_HOSTS = environment.words("CALCSITE_HOSTS") or ["*"]

# How many reverse proxies stand in front, whose X-Forwarded-… headers are then believed.
PROXIES = environment.number("CALCSITE_PROXIES", 0)
if PROXIES:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")

if environment.flag("CALCSITE_HTTPS"):
    SECURE_SSL_REDIRECT = True
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = True
    SECURE_HSTS_SECONDS = environment.number("CALCSITE_HSTS_SECONDS", 365 * 24 * 3600)
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

# The rule set that pages open on. It never changes what a link means.
OPENING_RULES = environment.choice("CALCSITE_RULES", ("cartridge", "limbo", "reloaded"))

# Visitors' own games: whether they are taken, the room for them all, and how long unused ones stay.
VISITORS_PACKS = environment.flag("CALCSITE_PACKS", default=True)
PACKS_MB = environment.number("CALCSITE_PACKS_MB", 500)
PACK_DAYS = min(environment.number("CALCSITE_PACK_DAYS", 180), 36500)
PACKS_IN_MEMORY = max(environment.number("CALCSITE_PACKS_IN_MEMORY", 4), 1)  # in each worker

INSTALLED_APPS = [
    "calcsite",
    "dex",
    "dex.go",
    "battlecalc",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.sitemaps",
    "django.contrib.staticfiles",
    "axes",
    "django_htmx",
    "simple_history",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "calcsite.middleware.csp.content_security_policy",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "calcsite.middleware.client_addresses.real_address",
    "calcsite.middleware.django_overrides.Compression",
    "calcsite.middleware.django_overrides.Sessions",
    "calcsite.middleware.django_overrides.Language",
    "django.middleware.common.CommonMiddleware",
    "calcsite.middleware.body_limits.limit_bodies",
    "calcsite.middleware.database.DatabaseOutages",
    "calcsite.middleware.packs.choose_pack",
    "calcsite.middleware.etags.revalidate",
    "calcsite.hidden_sections.hide_sections",
    "django.middleware.csrf.CsrfViewMiddleware",
    "calcsite.middleware.django_overrides.Authentication",
    "calcsite.middleware.request_queues.QueueHeavyRequests",
    "calcsite.middleware.django_overrides.Messages",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "axes.middleware.AxesMiddleware",
]

ROOT_URLCONF = "calcsite.urls"
WSGI_APPLICATION = "calcsite.wsgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.jinja2.Jinja2",
        "OPTIONS": {
            "environment": "calcsite.templating.environment",
            "context_processors": ["calcsite.navigation.navigation"],
        },
    },
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    },
]

DATABASES = {"default": environment.database(DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]

AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
# By name and address together, and for a while only, so that no stranger locks the owner out.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_RESET_ON_SUCCESS = True
AXES_DISABLE_ACCESS_LOG = True
AXES_LOCKOUT_CALLABLE = "calcsite.logins.locked_out"
AXES_USERNAME_CALLABLE = "calcsite.logins.attempted_name"

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("es", "Español")]
LANGUAGE_COOKIE_AGE = 365 * 24 * 3600
LANGUAGE_COOKIE_SAMESITE = "Lax"
LOCALE_PATHS = [LOCALE_DIR]
TIME_ZONE = "UTC"

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STATICFILES_DIRS = [ASSETS_DIR / "static"]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "calcsite.scripts.StaticFilesStorage"},
}

# Without DEBUG, Django only mails its errors; a host looks for them in the server's output.
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "filters": {
        "no_refusals": {
            "()": "django.utils.log.CallbackFilter",
            "callback": lambda record: getattr(record, "status_code", 500) == 500,
        }
    },
    "handlers": {
        "stderr": {"class": "logging.StreamHandler", "level": "ERROR", "filters": ["no_refusals"]}
    },
    "root": {"handlers": ["stderr"]},
    "loggers": {"django": {"handlers": [], "level": "INFO"}},
}

# Two pastes of 1 MB, which form-encoding can triple.
DATA_UPLOAD_MAX_MEMORY_SIZE = 7 * 2**20
# The admin. A species' form has a row of fields for each move that it learns.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 20_000
