"""Labels that are made at import and translated each time that they are shown.

They are Django's lazy strings, which its models and admin know, over our faster `gettext`.
"""

from django.utils.functional import lazy

from dex import translation

gettext_lazy = lazy(translation.gettext, str)
pgettext_lazy = lazy(translation.pgettext, str)
