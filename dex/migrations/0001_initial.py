import uuid

import django.core.validators
import django.db.models.deletion
import django.db.models.functions.comparison
import simple_history.models
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Ability",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "origin",
                    models.CharField(editable=False, max_length=255, null=True, unique=True),
                ),
                (
                    "slug",
                    models.CharField(
                        blank=True,
                        help_text="Its name in links. Made from the name if left empty; old ones keep working.",
                        max_length=80,
                        unique=True,
                        validators=[
                            django.core.validators.RegexValidator(
                                "\\A[a-z0-9]+(-[a-z0-9]+)*\\Z",
                                "Use lower-case letters and digits, joined by single hyphens, as in mr-mime.",
                            )
                        ],
                        verbose_name="slug",
                    ),
                ),
                (
                    "name",
                    models.CharField(
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="name",
                    ),
                ),
                (
                    "name_es",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="Spanish name",
                    ),
                ),
                ("former_slugs", models.TextField(blank=True, editable=False)),
                (
                    "name_fr",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="French name",
                    ),
                ),
                (
                    "name_de",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="German name",
                    ),
                ),
                (
                    "name_it",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="Italian name",
                    ),
                ),
                (
                    "name_ja",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="Japanese name",
                    ),
                ),
                (
                    "description",
                    models.TextField(
                        blank=True,
                        help_text="Leave it empty, and the effect is described with this one's own numbers.",
                        max_length=600,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="description",
                    ),
                ),
                (
                    "description_es",
                    models.TextField(
                        blank=True,
                        max_length=600,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="Spanish description",
                    ),
                ),
                ("effect", models.CharField(blank=True, max_length=40, verbose_name="effect")),
                (
                    "holders",
                    models.TextField(
                        blank=True,
                        help_text="The only species that it works for. Empty means all.",
                        max_length=2000,
                        verbose_name="only for",
                    ),
                ),
            ],
            options={
                "verbose_name": "ability",
                "verbose_name_plural": "abilities",
                "ordering": ["name"],
            },
        ),
        migrations.CreateModel(
            name="Item",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "origin",
                    models.CharField(editable=False, max_length=255, null=True, unique=True),
                ),
                (
                    "slug",
                    models.CharField(
                        blank=True,
                        help_text="Its name in links. Made from the name if left empty; old ones keep working.",
                        max_length=80,
                        unique=True,
                        validators=[
                            django.core.validators.RegexValidator(
                                "\\A[a-z0-9]+(-[a-z0-9]+)*\\Z",
                                "Use lower-case letters and digits, joined by single hyphens, as in mr-mime.",
                            )
                        ],
                        verbose_name="slug",
                    ),
                ),
                (
                    "name",
                    models.CharField(
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="name",
                    ),
                ),
                (
                    "name_es",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="Spanish name",
                    ),
                ),
                ("former_slugs", models.TextField(blank=True, editable=False)),
                (
                    "name_fr",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="French name",
                    ),
                ),
                (
                    "name_de",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="German name",
                    ),
                ),
                (
                    "name_it",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="Italian name",
                    ),
                ),
                (
                    "name_ja",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="Japanese name",
                    ),
                ),
                (
                    "description",
                    models.TextField(
                        blank=True,
                        help_text="Leave it empty, and the effect is described with this one's own numbers.",
                        max_length=600,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="description",
                    ),
                ),
                (
                    "description_es",
                    models.TextField(
                        blank=True,
                        max_length=600,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="Spanish description",
                    ),
                ),
                ("pocket", models.CharField(default="items", max_length=40, verbose_name="pocket")),
                ("price", models.IntegerField(default=0, verbose_name="price")),
                (
                    "effect",
                    models.CharField(blank=True, max_length=40, verbose_name="effect when held"),
                ),
                (
                    "bag_effect",
                    models.CharField(blank=True, max_length=40, verbose_name="effect when used"),
                ),
                (
                    "amount",
                    models.IntegerField(
                        default=0,
                        help_text="The N of its effect. A ball's is its multiplier in tenths: 15 for 1.5.",
                        verbose_name="amount",
                    ),
                ),
                (
                    "holders",
                    models.TextField(
                        blank=True,
                        help_text="The only species that it works for. Empty means all.",
                        max_length=2000,
                        verbose_name="only for",
                    ),
                ),
                (
                    "fan_game",
                    models.CharField(
                        blank=True, max_length=40, verbose_name="only in the fan game"
                    ),
                ),
            ],
            options={
                "verbose_name": "item",
                "verbose_name_plural": "items",
                "ordering": ["name"],
            },
        ),
        migrations.CreateModel(
            name="Location",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "origin",
                    models.CharField(editable=False, max_length=255, null=True, unique=True),
                ),
                (
                    "slug",
                    models.CharField(
                        blank=True,
                        help_text="Its name in links. Made from the name if left empty; old ones keep working.",
                        max_length=80,
                        unique=True,
                        validators=[
                            django.core.validators.RegexValidator(
                                "\\A[a-z0-9]+(-[a-z0-9]+)*\\Z",
                                "Use lower-case letters and digits, joined by single hyphens, as in mr-mime.",
                            )
                        ],
                        verbose_name="slug",
                    ),
                ),
                (
                    "name",
                    models.CharField(
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="name",
                    ),
                ),
                (
                    "name_es",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="Spanish name",
                    ),
                ),
                ("former_slugs", models.TextField(blank=True, editable=False)),
                (
                    "name_fr",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="French name",
                    ),
                ),
                (
                    "name_de",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="German name",
                    ),
                ),
                (
                    "name_it",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="Italian name",
                    ),
                ),
                (
                    "name_ja",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="Japanese name",
                    ),
                ),
                ("region", models.CharField(default="other", max_length=40, verbose_name="region")),
            ],
            options={
                "verbose_name": "location",
                "verbose_name_plural": "locations",
                "ordering": ["name"],
            },
        ),
        migrations.CreateModel(
            name="Move",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "origin",
                    models.CharField(editable=False, max_length=255, null=True, unique=True),
                ),
                (
                    "slug",
                    models.CharField(
                        blank=True,
                        help_text="Its name in links. Made from the name if left empty; old ones keep working.",
                        max_length=80,
                        unique=True,
                        validators=[
                            django.core.validators.RegexValidator(
                                "\\A[a-z0-9]+(-[a-z0-9]+)*\\Z",
                                "Use lower-case letters and digits, joined by single hyphens, as in mr-mime.",
                            )
                        ],
                        verbose_name="slug",
                    ),
                ),
                (
                    "name",
                    models.CharField(
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="name",
                    ),
                ),
                (
                    "name_es",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="Spanish name",
                    ),
                ),
                ("former_slugs", models.TextField(blank=True, editable=False)),
                (
                    "name_fr",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="French name",
                    ),
                ),
                (
                    "name_de",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="German name",
                    ),
                ),
                (
                    "name_it",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="Italian name",
                    ),
                ),
                (
                    "name_ja",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="Japanese name",
                    ),
                ),
                (
                    "description",
                    models.TextField(
                        blank=True,
                        help_text="Leave it empty, and the effect is described with this one's own numbers.",
                        max_length=600,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="description",
                    ),
                ),
                (
                    "description_es",
                    models.TextField(
                        blank=True,
                        max_length=600,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="Spanish description",
                    ),
                ),
                (
                    "number",
                    models.IntegerField(
                        blank=True, help_text="Empty means the next.", verbose_name="number"
                    ),
                ),
                (
                    "category",
                    models.CharField(
                        blank=True,
                        help_text="Counts only if the site settings say so. Empty means that of its type.",
                        max_length=40,
                        verbose_name="category",
                    ),
                ),
                (
                    "power",
                    models.IntegerField(
                        default=0,
                        help_text="0 for a status move, and 1 if the effect works out the power or damage.",
                        verbose_name="power",
                    ),
                ),
                (
                    "accuracy",
                    models.IntegerField(
                        blank=True,
                        default=100,
                        help_text="Empty if it cannot miss.",
                        null=True,
                        verbose_name="accuracy",
                    ),
                ),
                ("pp", models.IntegerField(default=15, verbose_name="PP")),
                ("priority", models.IntegerField(default=0, verbose_name="priority")),
                (
                    "target",
                    models.CharField(default="selected", max_length=40, verbose_name="target"),
                ),
                ("effect", models.CharField(default="hit", max_length=40, verbose_name="effect")),
                (
                    "effect_chance",
                    models.IntegerField(
                        default=0,
                        help_text="For an effect whose description has a chance of N.",
                        verbose_name="effect chance",
                    ),
                ),
                (
                    "flags",
                    models.TextField(
                        blank=True, default="mirror-move|protect", verbose_name="flags"
                    ),
                ),
            ],
            options={
                "verbose_name": "move",
                "verbose_name_plural": "moves",
                "ordering": ["number", "pk"],
            },
        ),
        migrations.CreateModel(
            name="Nature",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "origin",
                    models.CharField(editable=False, max_length=255, null=True, unique=True),
                ),
                (
                    "slug",
                    models.CharField(
                        blank=True,
                        help_text="Its name in links. Made from the name if left empty; old ones keep working.",
                        max_length=80,
                        unique=True,
                        validators=[
                            django.core.validators.RegexValidator(
                                "\\A[a-z0-9]+(-[a-z0-9]+)*\\Z",
                                "Use lower-case letters and digits, joined by single hyphens, as in mr-mime.",
                            )
                        ],
                        verbose_name="slug",
                    ),
                ),
                (
                    "name",
                    models.CharField(
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="name",
                    ),
                ),
                (
                    "name_es",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="Spanish name",
                    ),
                ),
                ("former_slugs", models.TextField(blank=True, editable=False)),
                (
                    "name_fr",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="French name",
                    ),
                ),
                (
                    "name_de",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="German name",
                    ),
                ),
                (
                    "name_it",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="Italian name",
                    ),
                ),
                (
                    "name_ja",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="Japanese name",
                    ),
                ),
                ("raises", models.CharField(blank=True, max_length=40, verbose_name="raises")),
                ("lowers", models.CharField(blank=True, max_length=40, verbose_name="lowers")),
            ],
            options={
                "verbose_name": "nature",
                "verbose_name_plural": "natures",
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="Revision",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("token", models.CharField(max_length=32)),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="SeededTable",
            fields=[
                ("name", models.CharField(max_length=50, primary_key=True, serialize=False)),
                ("digest", models.CharField(max_length=64)),
                ("text", models.TextField()),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Settings",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "origin",
                    models.CharField(editable=False, max_length=255, null=True, unique=True),
                ),
                (
                    "site",
                    models.CharField(default="main", editable=False, max_length=10, unique=True),
                ),
                (
                    "split_by_move",
                    models.BooleanField(
                        default=False,
                        help_text="Makes each move physical or special by its own category, as from Generation 4 on. When it is off, the move's type decides, as on the cartridge.",
                        verbose_name="each move has its own category",
                    ),
                ),
            ],
            options={
                "verbose_name": "site settings",
                "verbose_name_plural": "site settings",
            },
        ),
        migrations.CreateModel(
            name="Species",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "origin",
                    models.CharField(editable=False, max_length=255, null=True, unique=True),
                ),
                (
                    "slug",
                    models.CharField(
                        blank=True,
                        help_text="Its name in links. Made from the name if left empty; old ones keep working.",
                        max_length=80,
                        unique=True,
                        validators=[
                            django.core.validators.RegexValidator(
                                "\\A[a-z0-9]+(-[a-z0-9]+)*\\Z",
                                "Use lower-case letters and digits, joined by single hyphens, as in mr-mime.",
                            )
                        ],
                        verbose_name="slug",
                    ),
                ),
                (
                    "name",
                    models.CharField(
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="name",
                    ),
                ),
                (
                    "name_es",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="Spanish name",
                    ),
                ),
                ("former_slugs", models.TextField(blank=True, editable=False)),
                (
                    "name_fr",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="French name",
                    ),
                ),
                (
                    "name_de",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="German name",
                    ),
                ),
                (
                    "name_it",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="Italian name",
                    ),
                ),
                (
                    "name_ja",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="Japanese name",
                    ),
                ),
                (
                    "number",
                    models.IntegerField(
                        blank=True, help_text="Empty means the next.", verbose_name="number"
                    ),
                ),
                ("hp", models.IntegerField(default=50, verbose_name="HP")),
                ("attack", models.IntegerField(default=50, verbose_name="Attack")),
                ("defense", models.IntegerField(default=50, verbose_name="Defense")),
                ("sp_attack", models.IntegerField(default=50, verbose_name="Sp. Atk")),
                ("sp_defense", models.IntegerField(default=50, verbose_name="Sp. Def")),
                ("speed", models.IntegerField(default=50, verbose_name="Speed")),
                ("catch_rate", models.IntegerField(default=45, verbose_name="catch rate")),
                (
                    "weight_hg",
                    models.IntegerField(
                        default=100, help_text="10 hg is 1 kg.", verbose_name="weight (hg)"
                    ),
                ),
                (
                    "height_dm",
                    models.IntegerField(
                        default=10, help_text="10 dm is 1 m.", verbose_name="height (dm)"
                    ),
                ),
                ("base_exp", models.IntegerField(default=100, verbose_name="base experience")),
                (
                    "growth",
                    models.CharField(
                        default="medium-fast", max_length=40, verbose_name="growth rate"
                    ),
                ),
                ("ev_hp", models.IntegerField(default=0, verbose_name="HP EVs")),
                ("ev_atk", models.IntegerField(default=0, verbose_name="Attack EVs")),
                ("ev_def", models.IntegerField(default=0, verbose_name="Defense EVs")),
                ("ev_spa", models.IntegerField(default=0, verbose_name="Sp. Atk EVs")),
                ("ev_spd", models.IntegerField(default=0, verbose_name="Sp. Def EVs")),
                ("ev_spe", models.IntegerField(default=0, verbose_name="Speed EVs")),
                (
                    "percent_female",
                    models.FloatField(
                        blank=True,
                        default=50,
                        help_text="Empty if it has no gender.",
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(100),
                        ],
                        verbose_name="percent female",
                    ),
                ),
                (
                    "egg_group1",
                    models.CharField(
                        default="field", max_length=40, verbose_name="first egg group"
                    ),
                ),
                (
                    "egg_group2",
                    models.CharField(blank=True, max_length=40, verbose_name="second egg group"),
                ),
                ("egg_cycles", models.IntegerField(default=20, verbose_name="egg cycles")),
                ("friendship", models.IntegerField(default=70, verbose_name="base friendship")),
                (
                    "genus",
                    models.CharField(
                        blank=True,
                        help_text="Such as Seed, for the Seed Pokémon.",
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="genus",
                    ),
                ),
                (
                    "genus_es",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="Spanish genus",
                    ),
                ),
                (
                    "ability1",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="dex.ability",
                        verbose_name="first ability",
                    ),
                ),
                (
                    "ability2",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="dex.ability",
                        verbose_name="second ability",
                    ),
                ),
                (
                    "form_of",
                    models.ForeignKey(
                        blank=True,
                        help_text="A form learns its base species' moves, by each method that it has none for.",
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="dex.species",
                        verbose_name="form of",
                    ),
                ),
            ],
            options={
                "verbose_name": "species",
                "verbose_name_plural": "species",
                "ordering": ["number", "pk"],
            },
        ),
        migrations.CreateModel(
            name="Type",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "origin",
                    models.CharField(editable=False, max_length=255, null=True, unique=True),
                ),
                (
                    "slug",
                    models.CharField(
                        blank=True,
                        help_text="Its name in links. Made from the name if left empty; old ones keep working.",
                        max_length=80,
                        unique=True,
                        validators=[
                            django.core.validators.RegexValidator(
                                "\\A[a-z0-9]+(-[a-z0-9]+)*\\Z",
                                "Use lower-case letters and digits, joined by single hyphens, as in mr-mime.",
                            )
                        ],
                        verbose_name="slug",
                    ),
                ),
                (
                    "name",
                    models.CharField(
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="name",
                    ),
                ),
                (
                    "name_es",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="Spanish name",
                    ),
                ),
                ("former_slugs", models.TextField(blank=True, editable=False)),
                (
                    "name_fr",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="French name",
                    ),
                ),
                (
                    "name_de",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="German name",
                    ),
                ),
                (
                    "name_it",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="Italian name",
                    ),
                ),
                (
                    "name_ja",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="Japanese name",
                    ),
                ),
                (
                    "category",
                    models.CharField(
                        default="special",
                        help_text="Of its moves, unless the site settings give each move its own.",
                        max_length=40,
                        verbose_name="category",
                    ),
                ),
                (
                    "colour",
                    models.CharField(
                        default="#ee99ac",
                        max_length=7,
                        validators=[
                            django.core.validators.RegexValidator(
                                "\\A#[0-9a-fA-F]{6}\\Z", "Give a colour such as #ee99ac."
                            )
                        ],
                        verbose_name="colour",
                    ),
                ),
                ("hidden", models.BooleanField(default=False, editable=False)),
            ],
            options={
                "verbose_name": "type",
                "verbose_name_plural": "types",
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="HistoricalAbility",
            fields=[
                (
                    "id",
                    models.BigIntegerField(
                        auto_created=True, blank=True, db_index=True, verbose_name="ID"
                    ),
                ),
                (
                    "origin",
                    models.CharField(db_index=True, editable=False, max_length=255, null=True),
                ),
                (
                    "slug",
                    models.CharField(
                        blank=True,
                        db_index=True,
                        help_text="Its name in links. Made from the name if left empty; old ones keep working.",
                        max_length=80,
                        validators=[
                            django.core.validators.RegexValidator(
                                "\\A[a-z0-9]+(-[a-z0-9]+)*\\Z",
                                "Use lower-case letters and digits, joined by single hyphens, as in mr-mime.",
                            )
                        ],
                        verbose_name="slug",
                    ),
                ),
                (
                    "name",
                    models.CharField(
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="name",
                    ),
                ),
                (
                    "name_es",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="Spanish name",
                    ),
                ),
                ("former_slugs", models.TextField(blank=True, editable=False)),
                (
                    "name_fr",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="French name",
                    ),
                ),
                (
                    "name_de",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="German name",
                    ),
                ),
                (
                    "name_it",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="Italian name",
                    ),
                ),
                (
                    "name_ja",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="Japanese name",
                    ),
                ),
                (
                    "description",
                    models.TextField(
                        blank=True,
                        help_text="Leave it empty, and the effect is described with this one's own numbers.",
                        max_length=600,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="description",
                    ),
                ),
                (
                    "description_es",
                    models.TextField(
                        blank=True,
                        max_length=600,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="Spanish description",
                    ),
                ),
                ("effect", models.CharField(blank=True, max_length=40, verbose_name="effect")),
                (
                    "holders",
                    models.TextField(
                        blank=True,
                        help_text="The only species that it works for. Empty means all.",
                        max_length=2000,
                        verbose_name="only for",
                    ),
                ),
                ("history_id", models.AutoField(primary_key=True, serialize=False)),
                ("history_date", models.DateTimeField(db_index=True)),
                ("history_change_reason", models.CharField(max_length=100, null=True)),
                (
                    "history_type",
                    models.CharField(
                        choices=[("+", "Created"), ("~", "Changed"), ("-", "Deleted")], max_length=1
                    ),
                ),
                (
                    "history_user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "verbose_name": "historical ability",
                "verbose_name_plural": "historical abilities",
                "ordering": ("-history_date", "-history_id"),
                "get_latest_by": ("history_date", "history_id"),
            },
            bases=(simple_history.models.HistoricalChanges, models.Model),
        ),
        migrations.CreateModel(
            name="HistoricalLocation",
            fields=[
                (
                    "id",
                    models.BigIntegerField(
                        auto_created=True, blank=True, db_index=True, verbose_name="ID"
                    ),
                ),
                (
                    "origin",
                    models.CharField(db_index=True, editable=False, max_length=255, null=True),
                ),
                (
                    "slug",
                    models.CharField(
                        blank=True,
                        db_index=True,
                        help_text="Its name in links. Made from the name if left empty; old ones keep working.",
                        max_length=80,
                        validators=[
                            django.core.validators.RegexValidator(
                                "\\A[a-z0-9]+(-[a-z0-9]+)*\\Z",
                                "Use lower-case letters and digits, joined by single hyphens, as in mr-mime.",
                            )
                        ],
                        verbose_name="slug",
                    ),
                ),
                (
                    "name",
                    models.CharField(
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="name",
                    ),
                ),
                (
                    "name_es",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="Spanish name",
                    ),
                ),
                ("former_slugs", models.TextField(blank=True, editable=False)),
                (
                    "name_fr",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="French name",
                    ),
                ),
                (
                    "name_de",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="German name",
                    ),
                ),
                (
                    "name_it",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="Italian name",
                    ),
                ),
                (
                    "name_ja",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="Japanese name",
                    ),
                ),
                ("region", models.CharField(default="other", max_length=40, verbose_name="region")),
                ("history_id", models.AutoField(primary_key=True, serialize=False)),
                ("history_date", models.DateTimeField(db_index=True)),
                ("history_change_reason", models.CharField(max_length=100, null=True)),
                (
                    "history_type",
                    models.CharField(
                        choices=[("+", "Created"), ("~", "Changed"), ("-", "Deleted")], max_length=1
                    ),
                ),
                (
                    "history_user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "verbose_name": "historical location",
                "verbose_name_plural": "historical locations",
                "ordering": ("-history_date", "-history_id"),
                "get_latest_by": ("history_date", "history_id"),
            },
            bases=(simple_history.models.HistoricalChanges, models.Model),
        ),
        migrations.CreateModel(
            name="HistoricalNature",
            fields=[
                (
                    "id",
                    models.BigIntegerField(
                        auto_created=True, blank=True, db_index=True, verbose_name="ID"
                    ),
                ),
                (
                    "origin",
                    models.CharField(db_index=True, editable=False, max_length=255, null=True),
                ),
                (
                    "slug",
                    models.CharField(
                        blank=True,
                        db_index=True,
                        help_text="Its name in links. Made from the name if left empty; old ones keep working.",
                        max_length=80,
                        validators=[
                            django.core.validators.RegexValidator(
                                "\\A[a-z0-9]+(-[a-z0-9]+)*\\Z",
                                "Use lower-case letters and digits, joined by single hyphens, as in mr-mime.",
                            )
                        ],
                        verbose_name="slug",
                    ),
                ),
                (
                    "name",
                    models.CharField(
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="name",
                    ),
                ),
                (
                    "name_es",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="Spanish name",
                    ),
                ),
                ("former_slugs", models.TextField(blank=True, editable=False)),
                (
                    "name_fr",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="French name",
                    ),
                ),
                (
                    "name_de",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="German name",
                    ),
                ),
                (
                    "name_it",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="Italian name",
                    ),
                ),
                (
                    "name_ja",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="Japanese name",
                    ),
                ),
                ("raises", models.CharField(blank=True, max_length=40, verbose_name="raises")),
                ("lowers", models.CharField(blank=True, max_length=40, verbose_name="lowers")),
                ("history_id", models.AutoField(primary_key=True, serialize=False)),
                ("history_date", models.DateTimeField(db_index=True)),
                ("history_change_reason", models.CharField(max_length=100, null=True)),
                (
                    "history_type",
                    models.CharField(
                        choices=[("+", "Created"), ("~", "Changed"), ("-", "Deleted")], max_length=1
                    ),
                ),
                (
                    "history_user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "verbose_name": "historical nature",
                "verbose_name_plural": "historical natures",
                "ordering": ("-history_date", "-history_id"),
                "get_latest_by": ("history_date", "history_id"),
            },
            bases=(simple_history.models.HistoricalChanges, models.Model),
        ),
        migrations.CreateModel(
            name="HistoricalSettings",
            fields=[
                (
                    "id",
                    models.BigIntegerField(
                        auto_created=True, blank=True, db_index=True, verbose_name="ID"
                    ),
                ),
                (
                    "origin",
                    models.CharField(db_index=True, editable=False, max_length=255, null=True),
                ),
                (
                    "site",
                    models.CharField(db_index=True, default="main", editable=False, max_length=10),
                ),
                (
                    "split_by_move",
                    models.BooleanField(
                        default=False,
                        help_text="Makes each move physical or special by its own category, as from Generation 4 on. When it is off, the move's type decides, as on the cartridge.",
                        verbose_name="each move has its own category",
                    ),
                ),
                ("history_id", models.AutoField(primary_key=True, serialize=False)),
                ("history_date", models.DateTimeField(db_index=True)),
                ("history_change_reason", models.CharField(max_length=100, null=True)),
                (
                    "history_type",
                    models.CharField(
                        choices=[("+", "Created"), ("~", "Changed"), ("-", "Deleted")], max_length=1
                    ),
                ),
                (
                    "history_user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "verbose_name": "historical site settings",
                "verbose_name_plural": "historical site settings",
                "ordering": ("-history_date", "-history_id"),
                "get_latest_by": ("history_date", "history_id"),
            },
            bases=(simple_history.models.HistoricalChanges, models.Model),
        ),
        migrations.CreateModel(
            name="HistoricalType",
            fields=[
                (
                    "id",
                    models.BigIntegerField(
                        auto_created=True, blank=True, db_index=True, verbose_name="ID"
                    ),
                ),
                (
                    "origin",
                    models.CharField(db_index=True, editable=False, max_length=255, null=True),
                ),
                (
                    "slug",
                    models.CharField(
                        blank=True,
                        db_index=True,
                        help_text="Its name in links. Made from the name if left empty; old ones keep working.",
                        max_length=80,
                        validators=[
                            django.core.validators.RegexValidator(
                                "\\A[a-z0-9]+(-[a-z0-9]+)*\\Z",
                                "Use lower-case letters and digits, joined by single hyphens, as in mr-mime.",
                            )
                        ],
                        verbose_name="slug",
                    ),
                ),
                (
                    "name",
                    models.CharField(
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="name",
                    ),
                ),
                (
                    "name_es",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="Spanish name",
                    ),
                ),
                ("former_slugs", models.TextField(blank=True, editable=False)),
                (
                    "name_fr",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="French name",
                    ),
                ),
                (
                    "name_de",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="German name",
                    ),
                ),
                (
                    "name_it",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="Italian name",
                    ),
                ),
                (
                    "name_ja",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="Japanese name",
                    ),
                ),
                (
                    "category",
                    models.CharField(
                        default="special",
                        help_text="Of its moves, unless the site settings give each move its own.",
                        max_length=40,
                        verbose_name="category",
                    ),
                ),
                (
                    "colour",
                    models.CharField(
                        default="#ee99ac",
                        max_length=7,
                        validators=[
                            django.core.validators.RegexValidator(
                                "\\A#[0-9a-fA-F]{6}\\Z", "Give a colour such as #ee99ac."
                            )
                        ],
                        verbose_name="colour",
                    ),
                ),
                ("hidden", models.BooleanField(default=False, editable=False)),
                ("history_id", models.AutoField(primary_key=True, serialize=False)),
                ("history_date", models.DateTimeField(db_index=True)),
                ("history_change_reason", models.CharField(max_length=100, null=True)),
                (
                    "history_type",
                    models.CharField(
                        choices=[("+", "Created"), ("~", "Changed"), ("-", "Deleted")], max_length=1
                    ),
                ),
                (
                    "history_user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "verbose_name": "historical type",
                "verbose_name_plural": "historical types",
                "ordering": ("-history_date", "-history_id"),
                "get_latest_by": ("history_date", "history_id"),
            },
            bases=(simple_history.models.HistoricalChanges, models.Model),
        ),
        migrations.CreateModel(
            name="HistoricalTrainer",
            fields=[
                (
                    "id",
                    models.BigIntegerField(
                        auto_created=True, blank=True, db_index=True, verbose_name="ID"
                    ),
                ),
                (
                    "origin",
                    models.CharField(db_index=True, editable=False, max_length=255, null=True),
                ),
                (
                    "slug",
                    models.CharField(
                        blank=True,
                        db_index=True,
                        help_text="Its name in links. Made from the name if left empty; old ones keep working.",
                        max_length=80,
                        validators=[
                            django.core.validators.RegexValidator(
                                "\\A[a-z0-9]+(-[a-z0-9]+)*\\Z",
                                "Use lower-case letters and digits, joined by single hyphens, as in mr-mime.",
                            )
                        ],
                        verbose_name="slug",
                    ),
                ),
                (
                    "name",
                    models.CharField(
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="name",
                    ),
                ),
                (
                    "name_es",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="Spanish name",
                    ),
                ),
                ("former_slugs", models.TextField(blank=True, editable=False)),
                ("game", models.CharField(default="emerald", max_length=40, verbose_name="game")),
                (
                    "trainer_class",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="class",
                    ),
                ),
                (
                    "trainer_class_es",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="Spanish class",
                    ),
                ),
                ("double", models.BooleanField(default=False, verbose_name="double battle")),
                ("history_id", models.AutoField(primary_key=True, serialize=False)),
                ("history_date", models.DateTimeField(db_index=True)),
                ("history_change_reason", models.CharField(max_length=100, null=True)),
                (
                    "history_type",
                    models.CharField(
                        choices=[("+", "Created"), ("~", "Changed"), ("-", "Deleted")], max_length=1
                    ),
                ),
                (
                    "history_user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "bag1",
                    models.ForeignKey(
                        blank=True,
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="dex.item",
                        verbose_name="bag item 1",
                    ),
                ),
                (
                    "bag2",
                    models.ForeignKey(
                        blank=True,
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="dex.item",
                        verbose_name="bag item 2",
                    ),
                ),
                (
                    "bag3",
                    models.ForeignKey(
                        blank=True,
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="dex.item",
                        verbose_name="bag item 3",
                    ),
                ),
                (
                    "bag4",
                    models.ForeignKey(
                        blank=True,
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="dex.item",
                        verbose_name="bag item 4",
                    ),
                ),
            ],
            options={
                "verbose_name": "historical trainer",
                "verbose_name_plural": "historical trainers",
                "ordering": ("-history_date", "-history_id"),
                "get_latest_by": ("history_date", "history_id"),
            },
            bases=(simple_history.models.HistoricalChanges, models.Model),
        ),
        migrations.AddField(
            model_name="item",
            name="teaches",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="dex.move",
                verbose_name="teaches",
            ),
        ),
        migrations.CreateModel(
            name="PendingImport",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("uploaded", models.DateTimeField(auto_now_add=True)),
                ("file_name", models.CharField(max_length=255)),
                ("content", models.BinaryField()),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Sprite",
            fields=[
                (
                    "species",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to="dex.species",
                    ),
                ),
                ("png", models.BinaryField()),
                ("version", models.CharField(max_length=16)),
            ],
            options={
                "verbose_name": "sprite",
                "verbose_name_plural": "sprites",
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="ReadySet",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "origin",
                    models.CharField(editable=False, max_length=255, null=True, unique=True),
                ),
                (
                    "slug",
                    models.CharField(
                        blank=True,
                        help_text="Its name in links. Made from the name if left empty; old ones keep working.",
                        max_length=80,
                        unique=True,
                        validators=[
                            django.core.validators.RegexValidator(
                                "\\A[a-z0-9]+(-[a-z0-9]+)*\\Z",
                                "Use lower-case letters and digits, joined by single hyphens, as in mr-mime.",
                            )
                        ],
                        verbose_name="slug",
                    ),
                ),
                (
                    "name",
                    models.CharField(
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="name",
                    ),
                ),
                (
                    "name_es",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="Spanish name",
                    ),
                ),
                ("former_slugs", models.TextField(blank=True, editable=False)),
                ("level", models.IntegerField(default=50, verbose_name="level")),
                (
                    "source",
                    models.CharField(default="custom", max_length=40, verbose_name="source"),
                ),
                (
                    "group",
                    models.CharField(
                        blank=True,
                        help_text="Its tier, such as OU, or its Frontier Brain.",
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="group",
                    ),
                ),
                (
                    "ivs",
                    models.CharField(
                        default="31/31/31/31/31/31",
                        help_text="HP/Atk/Def/SpA/SpD/Spe",
                        max_length=23,
                        verbose_name="IVs",
                    ),
                ),
                (
                    "evs",
                    models.CharField(
                        default="0/0/0/0/0/0",
                        help_text="HP/Atk/Def/SpA/SpD/Spe",
                        max_length=23,
                        verbose_name="EVs",
                    ),
                ),
                (
                    "ability",
                    models.ForeignKey(
                        blank=True,
                        help_text="Empty means its species' first.",
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="dex.ability",
                        verbose_name="ability",
                    ),
                ),
                (
                    "item",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="dex.item",
                        verbose_name="item",
                    ),
                ),
                (
                    "move1",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="dex.move",
                        verbose_name="move 1",
                    ),
                ),
                (
                    "move2",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="dex.move",
                        verbose_name="move 2",
                    ),
                ),
                (
                    "move3",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="dex.move",
                        verbose_name="move 3",
                    ),
                ),
                (
                    "move4",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="dex.move",
                        verbose_name="move 4",
                    ),
                ),
                (
                    "nature",
                    models.ForeignKey(
                        blank=True,
                        help_text="Empty means a neutral one.",
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="dex.nature",
                        verbose_name="nature",
                    ),
                ),
                (
                    "species",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="dex.species",
                        verbose_name="species",
                    ),
                ),
            ],
            options={
                "verbose_name": "ready-made set",
                "verbose_name_plural": "ready-made sets",
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="HistoricalWildItem",
            fields=[
                (
                    "id",
                    models.BigIntegerField(
                        auto_created=True, blank=True, db_index=True, verbose_name="ID"
                    ),
                ),
                (
                    "origin",
                    models.CharField(db_index=True, editable=False, max_length=255, null=True),
                ),
                ("game", models.CharField(default="emerald", max_length=40, verbose_name="game")),
                ("percent", models.IntegerField(default=5, verbose_name="percent")),
                ("history_id", models.AutoField(primary_key=True, serialize=False)),
                ("history_date", models.DateTimeField(db_index=True)),
                ("history_change_reason", models.CharField(max_length=100, null=True)),
                (
                    "history_type",
                    models.CharField(
                        choices=[("+", "Created"), ("~", "Changed"), ("-", "Deleted")], max_length=1
                    ),
                ),
                (
                    "history_user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "item",
                    models.ForeignKey(
                        blank=True,
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="dex.item",
                        verbose_name="item",
                    ),
                ),
                (
                    "species",
                    models.ForeignKey(
                        blank=True,
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="dex.species",
                        verbose_name="species",
                    ),
                ),
            ],
            options={
                "verbose_name": "historical wild held item",
                "verbose_name_plural": "historical wild held items",
                "ordering": ("-history_date", "-history_id"),
                "get_latest_by": ("history_date", "history_id"),
            },
            bases=(simple_history.models.HistoricalChanges, models.Model),
        ),
        migrations.CreateModel(
            name="HistoricalReadySet",
            fields=[
                (
                    "id",
                    models.BigIntegerField(
                        auto_created=True, blank=True, db_index=True, verbose_name="ID"
                    ),
                ),
                (
                    "origin",
                    models.CharField(db_index=True, editable=False, max_length=255, null=True),
                ),
                (
                    "slug",
                    models.CharField(
                        blank=True,
                        db_index=True,
                        help_text="Its name in links. Made from the name if left empty; old ones keep working.",
                        max_length=80,
                        validators=[
                            django.core.validators.RegexValidator(
                                "\\A[a-z0-9]+(-[a-z0-9]+)*\\Z",
                                "Use lower-case letters and digits, joined by single hyphens, as in mr-mime.",
                            )
                        ],
                        verbose_name="slug",
                    ),
                ),
                (
                    "name",
                    models.CharField(
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="name",
                    ),
                ),
                (
                    "name_es",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="Spanish name",
                    ),
                ),
                ("former_slugs", models.TextField(blank=True, editable=False)),
                ("level", models.IntegerField(default=50, verbose_name="level")),
                (
                    "source",
                    models.CharField(default="custom", max_length=40, verbose_name="source"),
                ),
                (
                    "group",
                    models.CharField(
                        blank=True,
                        help_text="Its tier, such as OU, or its Frontier Brain.",
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="group",
                    ),
                ),
                (
                    "ivs",
                    models.CharField(
                        default="31/31/31/31/31/31",
                        help_text="HP/Atk/Def/SpA/SpD/Spe",
                        max_length=23,
                        verbose_name="IVs",
                    ),
                ),
                (
                    "evs",
                    models.CharField(
                        default="0/0/0/0/0/0",
                        help_text="HP/Atk/Def/SpA/SpD/Spe",
                        max_length=23,
                        verbose_name="EVs",
                    ),
                ),
                ("history_id", models.AutoField(primary_key=True, serialize=False)),
                ("history_date", models.DateTimeField(db_index=True)),
                ("history_change_reason", models.CharField(max_length=100, null=True)),
                (
                    "history_type",
                    models.CharField(
                        choices=[("+", "Created"), ("~", "Changed"), ("-", "Deleted")], max_length=1
                    ),
                ),
                (
                    "ability",
                    models.ForeignKey(
                        blank=True,
                        db_constraint=False,
                        help_text="Empty means its species' first.",
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="dex.ability",
                        verbose_name="ability",
                    ),
                ),
                (
                    "history_user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "item",
                    models.ForeignKey(
                        blank=True,
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="dex.item",
                        verbose_name="item",
                    ),
                ),
                (
                    "move1",
                    models.ForeignKey(
                        blank=True,
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="dex.move",
                        verbose_name="move 1",
                    ),
                ),
                (
                    "move2",
                    models.ForeignKey(
                        blank=True,
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="dex.move",
                        verbose_name="move 2",
                    ),
                ),
                (
                    "move3",
                    models.ForeignKey(
                        blank=True,
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="dex.move",
                        verbose_name="move 3",
                    ),
                ),
                (
                    "move4",
                    models.ForeignKey(
                        blank=True,
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="dex.move",
                        verbose_name="move 4",
                    ),
                ),
                (
                    "nature",
                    models.ForeignKey(
                        blank=True,
                        db_constraint=False,
                        help_text="Empty means a neutral one.",
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="dex.nature",
                        verbose_name="nature",
                    ),
                ),
                (
                    "species",
                    models.ForeignKey(
                        blank=True,
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="dex.species",
                        verbose_name="species",
                    ),
                ),
            ],
            options={
                "verbose_name": "historical ready-made set",
                "verbose_name_plural": "historical ready-made sets",
                "ordering": ("-history_date", "-history_id"),
                "get_latest_by": ("history_date", "history_id"),
            },
            bases=(simple_history.models.HistoricalChanges, models.Model),
        ),
        migrations.CreateModel(
            name="HistoricalLearnedMove",
            fields=[
                (
                    "id",
                    models.BigIntegerField(
                        auto_created=True, blank=True, db_index=True, verbose_name="ID"
                    ),
                ),
                (
                    "origin",
                    models.CharField(db_index=True, editable=False, max_length=255, null=True),
                ),
                ("method", models.CharField(default="level", max_length=40, verbose_name="method")),
                ("level", models.IntegerField(blank=True, null=True, verbose_name="level")),
                (
                    "games",
                    models.TextField(
                        blank=True, help_text="Empty means all.", verbose_name="games"
                    ),
                ),
                ("history_id", models.AutoField(primary_key=True, serialize=False)),
                ("history_date", models.DateTimeField(db_index=True)),
                ("history_change_reason", models.CharField(max_length=100, null=True)),
                (
                    "history_type",
                    models.CharField(
                        choices=[("+", "Created"), ("~", "Changed"), ("-", "Deleted")], max_length=1
                    ),
                ),
                (
                    "history_user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "move",
                    models.ForeignKey(
                        blank=True,
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="dex.move",
                        verbose_name="move",
                    ),
                ),
                (
                    "species",
                    models.ForeignKey(
                        blank=True,
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="dex.species",
                        verbose_name="species",
                    ),
                ),
            ],
            options={
                "verbose_name": "historical learned move",
                "verbose_name_plural": "historical learnsets",
                "ordering": ("-history_date", "-history_id"),
                "get_latest_by": ("history_date", "history_id"),
            },
            bases=(simple_history.models.HistoricalChanges, models.Model),
        ),
        migrations.CreateModel(
            name="HistoricalEvolution",
            fields=[
                (
                    "id",
                    models.BigIntegerField(
                        auto_created=True, blank=True, db_index=True, verbose_name="ID"
                    ),
                ),
                (
                    "origin",
                    models.CharField(db_index=True, editable=False, max_length=255, null=True),
                ),
                ("method", models.CharField(default="level", max_length=40, verbose_name="method")),
                ("level", models.IntegerField(blank=True, null=True, verbose_name="level")),
                ("beauty", models.IntegerField(blank=True, null=True, verbose_name="Beauty")),
                ("history_id", models.AutoField(primary_key=True, serialize=False)),
                ("history_date", models.DateTimeField(db_index=True)),
                ("history_change_reason", models.CharField(max_length=100, null=True)),
                (
                    "history_type",
                    models.CharField(
                        choices=[("+", "Created"), ("~", "Changed"), ("-", "Deleted")], max_length=1
                    ),
                ),
                (
                    "history_user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "item",
                    models.ForeignKey(
                        blank=True,
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="dex.item",
                        verbose_name="item",
                    ),
                ),
                (
                    "source",
                    models.ForeignKey(
                        blank=True,
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="dex.species",
                        verbose_name="evolves from",
                    ),
                ),
                (
                    "target",
                    models.ForeignKey(
                        blank=True,
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="dex.species",
                        verbose_name="evolves into",
                    ),
                ),
            ],
            options={
                "verbose_name": "historical evolution",
                "verbose_name_plural": "historical evolutions",
                "ordering": ("-history_date", "-history_id"),
                "get_latest_by": ("history_date", "history_id"),
            },
            bases=(simple_history.models.HistoricalChanges, models.Model),
        ),
        migrations.CreateModel(
            name="HistoricalEncounter",
            fields=[
                (
                    "id",
                    models.BigIntegerField(
                        auto_created=True, blank=True, db_index=True, verbose_name="ID"
                    ),
                ),
                (
                    "origin",
                    models.CharField(db_index=True, editable=False, max_length=255, null=True),
                ),
                (
                    "version",
                    models.CharField(default="emerald", max_length=40, verbose_name="version"),
                ),
                (
                    "area",
                    models.CharField(
                        blank=True,
                        help_text="A part of the location, such as b1f.",
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="area",
                    ),
                ),
                ("method", models.CharField(default="walk", max_length=40, verbose_name="method")),
                ("min_level", models.IntegerField(verbose_name="lowest level")),
                ("max_level", models.IntegerField(verbose_name="highest level")),
                ("percent", models.IntegerField(default=100, verbose_name="percent")),
                ("history_id", models.AutoField(primary_key=True, serialize=False)),
                ("history_date", models.DateTimeField(db_index=True)),
                ("history_change_reason", models.CharField(max_length=100, null=True)),
                (
                    "history_type",
                    models.CharField(
                        choices=[("+", "Created"), ("~", "Changed"), ("-", "Deleted")], max_length=1
                    ),
                ),
                (
                    "history_user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "location",
                    models.ForeignKey(
                        blank=True,
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="dex.location",
                        verbose_name="location",
                    ),
                ),
                (
                    "species",
                    models.ForeignKey(
                        blank=True,
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="dex.species",
                        verbose_name="species",
                    ),
                ),
            ],
            options={
                "verbose_name": "historical encounter",
                "verbose_name_plural": "historical encounters",
                "ordering": ("-history_date", "-history_id"),
                "get_latest_by": ("history_date", "history_id"),
            },
            bases=(simple_history.models.HistoricalChanges, models.Model),
        ),
        migrations.CreateModel(
            name="Trainer",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "origin",
                    models.CharField(editable=False, max_length=255, null=True, unique=True),
                ),
                (
                    "slug",
                    models.CharField(
                        blank=True,
                        help_text="Its name in links. Made from the name if left empty; old ones keep working.",
                        max_length=80,
                        unique=True,
                        validators=[
                            django.core.validators.RegexValidator(
                                "\\A[a-z0-9]+(-[a-z0-9]+)*\\Z",
                                "Use lower-case letters and digits, joined by single hyphens, as in mr-mime.",
                            )
                        ],
                        verbose_name="slug",
                    ),
                ),
                (
                    "name",
                    models.CharField(
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="name",
                    ),
                ),
                (
                    "name_es",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="Spanish name",
                    ),
                ),
                ("former_slugs", models.TextField(blank=True, editable=False)),
                ("game", models.CharField(default="emerald", max_length=40, verbose_name="game")),
                (
                    "trainer_class",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="class",
                    ),
                ),
                (
                    "trainer_class_es",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="Spanish class",
                    ),
                ),
                ("double", models.BooleanField(default=False, verbose_name="double battle")),
                (
                    "bag1",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="dex.item",
                        verbose_name="bag item 1",
                    ),
                ),
                (
                    "bag2",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="dex.item",
                        verbose_name="bag item 2",
                    ),
                ),
                (
                    "bag3",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="dex.item",
                        verbose_name="bag item 3",
                    ),
                ),
                (
                    "bag4",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="dex.item",
                        verbose_name="bag item 4",
                    ),
                ),
            ],
            options={
                "verbose_name": "trainer",
                "verbose_name_plural": "trainers",
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="HistoricalTeamMember",
            fields=[
                (
                    "id",
                    models.BigIntegerField(
                        auto_created=True, blank=True, db_index=True, verbose_name="ID"
                    ),
                ),
                (
                    "origin",
                    models.CharField(db_index=True, editable=False, max_length=255, null=True),
                ),
                ("level", models.IntegerField(default=50, verbose_name="level")),
                ("slot", models.IntegerField(verbose_name="place in the team")),
                (
                    "iv",
                    models.IntegerField(
                        default=0, help_text="The same for all six stats.", verbose_name="IV"
                    ),
                ),
                ("history_id", models.AutoField(primary_key=True, serialize=False)),
                ("history_date", models.DateTimeField(db_index=True)),
                ("history_change_reason", models.CharField(max_length=100, null=True)),
                (
                    "history_type",
                    models.CharField(
                        choices=[("+", "Created"), ("~", "Changed"), ("-", "Deleted")], max_length=1
                    ),
                ),
                (
                    "ability",
                    models.ForeignKey(
                        blank=True,
                        db_constraint=False,
                        help_text="Empty means its species' first.",
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="dex.ability",
                        verbose_name="ability",
                    ),
                ),
                (
                    "history_user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "item",
                    models.ForeignKey(
                        blank=True,
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="dex.item",
                        verbose_name="item",
                    ),
                ),
                (
                    "move1",
                    models.ForeignKey(
                        blank=True,
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="dex.move",
                        verbose_name="move 1",
                    ),
                ),
                (
                    "move2",
                    models.ForeignKey(
                        blank=True,
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="dex.move",
                        verbose_name="move 2",
                    ),
                ),
                (
                    "move3",
                    models.ForeignKey(
                        blank=True,
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="dex.move",
                        verbose_name="move 3",
                    ),
                ),
                (
                    "move4",
                    models.ForeignKey(
                        blank=True,
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="dex.move",
                        verbose_name="move 4",
                    ),
                ),
                (
                    "nature",
                    models.ForeignKey(
                        blank=True,
                        db_constraint=False,
                        help_text="Empty means a neutral one.",
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="dex.nature",
                        verbose_name="nature",
                    ),
                ),
                (
                    "species",
                    models.ForeignKey(
                        blank=True,
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="dex.species",
                        verbose_name="species",
                    ),
                ),
                (
                    "trainer",
                    models.ForeignKey(
                        blank=True,
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="dex.trainer",
                        verbose_name="trainer",
                    ),
                ),
            ],
            options={
                "verbose_name": "historical team member",
                "verbose_name_plural": "historical team members",
                "ordering": ("-history_date", "-history_id"),
                "get_latest_by": ("history_date", "history_id"),
            },
            bases=(simple_history.models.HistoricalChanges, models.Model),
        ),
        migrations.AddField(
            model_name="species",
            name="type1",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="dex.type",
                verbose_name="first type",
            ),
        ),
        migrations.AddField(
            model_name="species",
            name="type2",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="dex.type",
                verbose_name="second type",
            ),
        ),
        migrations.AddField(
            model_name="move",
            name="type",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="dex.type",
                verbose_name="type",
            ),
        ),
        migrations.AddField(
            model_name="item",
            name="boosted_type",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="dex.type",
                verbose_name="boosted type",
            ),
        ),
        migrations.CreateModel(
            name="HistoricalSpecies",
            fields=[
                (
                    "id",
                    models.BigIntegerField(
                        auto_created=True, blank=True, db_index=True, verbose_name="ID"
                    ),
                ),
                (
                    "origin",
                    models.CharField(db_index=True, editable=False, max_length=255, null=True),
                ),
                (
                    "slug",
                    models.CharField(
                        blank=True,
                        db_index=True,
                        help_text="Its name in links. Made from the name if left empty; old ones keep working.",
                        max_length=80,
                        validators=[
                            django.core.validators.RegexValidator(
                                "\\A[a-z0-9]+(-[a-z0-9]+)*\\Z",
                                "Use lower-case letters and digits, joined by single hyphens, as in mr-mime.",
                            )
                        ],
                        verbose_name="slug",
                    ),
                ),
                (
                    "name",
                    models.CharField(
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="name",
                    ),
                ),
                (
                    "name_es",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="Spanish name",
                    ),
                ),
                ("former_slugs", models.TextField(blank=True, editable=False)),
                (
                    "name_fr",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="French name",
                    ),
                ),
                (
                    "name_de",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="German name",
                    ),
                ),
                (
                    "name_it",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="Italian name",
                    ),
                ),
                (
                    "name_ja",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="Japanese name",
                    ),
                ),
                (
                    "number",
                    models.IntegerField(
                        blank=True, help_text="Empty means the next.", verbose_name="number"
                    ),
                ),
                ("hp", models.IntegerField(default=50, verbose_name="HP")),
                ("attack", models.IntegerField(default=50, verbose_name="Attack")),
                ("defense", models.IntegerField(default=50, verbose_name="Defense")),
                ("sp_attack", models.IntegerField(default=50, verbose_name="Sp. Atk")),
                ("sp_defense", models.IntegerField(default=50, verbose_name="Sp. Def")),
                ("speed", models.IntegerField(default=50, verbose_name="Speed")),
                ("catch_rate", models.IntegerField(default=45, verbose_name="catch rate")),
                (
                    "weight_hg",
                    models.IntegerField(
                        default=100, help_text="10 hg is 1 kg.", verbose_name="weight (hg)"
                    ),
                ),
                (
                    "height_dm",
                    models.IntegerField(
                        default=10, help_text="10 dm is 1 m.", verbose_name="height (dm)"
                    ),
                ),
                ("base_exp", models.IntegerField(default=100, verbose_name="base experience")),
                (
                    "growth",
                    models.CharField(
                        default="medium-fast", max_length=40, verbose_name="growth rate"
                    ),
                ),
                ("ev_hp", models.IntegerField(default=0, verbose_name="HP EVs")),
                ("ev_atk", models.IntegerField(default=0, verbose_name="Attack EVs")),
                ("ev_def", models.IntegerField(default=0, verbose_name="Defense EVs")),
                ("ev_spa", models.IntegerField(default=0, verbose_name="Sp. Atk EVs")),
                ("ev_spd", models.IntegerField(default=0, verbose_name="Sp. Def EVs")),
                ("ev_spe", models.IntegerField(default=0, verbose_name="Speed EVs")),
                (
                    "percent_female",
                    models.FloatField(
                        blank=True,
                        default=50,
                        help_text="Empty if it has no gender.",
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(100),
                        ],
                        verbose_name="percent female",
                    ),
                ),
                (
                    "egg_group1",
                    models.CharField(
                        default="field", max_length=40, verbose_name="first egg group"
                    ),
                ),
                (
                    "egg_group2",
                    models.CharField(blank=True, max_length=40, verbose_name="second egg group"),
                ),
                ("egg_cycles", models.IntegerField(default=20, verbose_name="egg cycles")),
                ("friendship", models.IntegerField(default=70, verbose_name="base friendship")),
                (
                    "genus",
                    models.CharField(
                        blank=True,
                        help_text="Such as Seed, for the Seed Pokémon.",
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="genus",
                    ),
                ),
                (
                    "genus_es",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="Spanish genus",
                    ),
                ),
                ("history_id", models.AutoField(primary_key=True, serialize=False)),
                ("history_date", models.DateTimeField(db_index=True)),
                ("history_change_reason", models.CharField(max_length=100, null=True)),
                (
                    "history_type",
                    models.CharField(
                        choices=[("+", "Created"), ("~", "Changed"), ("-", "Deleted")], max_length=1
                    ),
                ),
                (
                    "ability1",
                    models.ForeignKey(
                        blank=True,
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="dex.ability",
                        verbose_name="first ability",
                    ),
                ),
                (
                    "ability2",
                    models.ForeignKey(
                        blank=True,
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="dex.ability",
                        verbose_name="second ability",
                    ),
                ),
                (
                    "history_user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "form_of",
                    models.ForeignKey(
                        blank=True,
                        db_constraint=False,
                        help_text="A form learns its base species' moves, by each method that it has none for.",
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="dex.species",
                        verbose_name="form of",
                    ),
                ),
                (
                    "type1",
                    models.ForeignKey(
                        blank=True,
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="dex.type",
                        verbose_name="first type",
                    ),
                ),
                (
                    "type2",
                    models.ForeignKey(
                        blank=True,
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="dex.type",
                        verbose_name="second type",
                    ),
                ),
            ],
            options={
                "verbose_name": "historical species",
                "verbose_name_plural": "historical species",
                "ordering": ("-history_date", "-history_id"),
                "get_latest_by": ("history_date", "history_id"),
            },
            bases=(simple_history.models.HistoricalChanges, models.Model),
        ),
        migrations.CreateModel(
            name="HistoricalMove",
            fields=[
                (
                    "id",
                    models.BigIntegerField(
                        auto_created=True, blank=True, db_index=True, verbose_name="ID"
                    ),
                ),
                (
                    "origin",
                    models.CharField(db_index=True, editable=False, max_length=255, null=True),
                ),
                (
                    "slug",
                    models.CharField(
                        blank=True,
                        db_index=True,
                        help_text="Its name in links. Made from the name if left empty; old ones keep working.",
                        max_length=80,
                        validators=[
                            django.core.validators.RegexValidator(
                                "\\A[a-z0-9]+(-[a-z0-9]+)*\\Z",
                                "Use lower-case letters and digits, joined by single hyphens, as in mr-mime.",
                            )
                        ],
                        verbose_name="slug",
                    ),
                ),
                (
                    "name",
                    models.CharField(
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="name",
                    ),
                ),
                (
                    "name_es",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="Spanish name",
                    ),
                ),
                ("former_slugs", models.TextField(blank=True, editable=False)),
                (
                    "name_fr",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="French name",
                    ),
                ),
                (
                    "name_de",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="German name",
                    ),
                ),
                (
                    "name_it",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="Italian name",
                    ),
                ),
                (
                    "name_ja",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="Japanese name",
                    ),
                ),
                (
                    "description",
                    models.TextField(
                        blank=True,
                        help_text="Leave it empty, and the effect is described with this one's own numbers.",
                        max_length=600,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="description",
                    ),
                ),
                (
                    "description_es",
                    models.TextField(
                        blank=True,
                        max_length=600,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="Spanish description",
                    ),
                ),
                (
                    "number",
                    models.IntegerField(
                        blank=True, help_text="Empty means the next.", verbose_name="number"
                    ),
                ),
                (
                    "category",
                    models.CharField(
                        blank=True,
                        help_text="Counts only if the site settings say so. Empty means that of its type.",
                        max_length=40,
                        verbose_name="category",
                    ),
                ),
                (
                    "power",
                    models.IntegerField(
                        default=0,
                        help_text="0 for a status move, and 1 if the effect works out the power or damage.",
                        verbose_name="power",
                    ),
                ),
                (
                    "accuracy",
                    models.IntegerField(
                        blank=True,
                        default=100,
                        help_text="Empty if it cannot miss.",
                        null=True,
                        verbose_name="accuracy",
                    ),
                ),
                ("pp", models.IntegerField(default=15, verbose_name="PP")),
                ("priority", models.IntegerField(default=0, verbose_name="priority")),
                (
                    "target",
                    models.CharField(default="selected", max_length=40, verbose_name="target"),
                ),
                ("effect", models.CharField(default="hit", max_length=40, verbose_name="effect")),
                (
                    "effect_chance",
                    models.IntegerField(
                        default=0,
                        help_text="For an effect whose description has a chance of N.",
                        verbose_name="effect chance",
                    ),
                ),
                (
                    "flags",
                    models.TextField(
                        blank=True, default="mirror-move|protect", verbose_name="flags"
                    ),
                ),
                ("history_id", models.AutoField(primary_key=True, serialize=False)),
                ("history_date", models.DateTimeField(db_index=True)),
                ("history_change_reason", models.CharField(max_length=100, null=True)),
                (
                    "history_type",
                    models.CharField(
                        choices=[("+", "Created"), ("~", "Changed"), ("-", "Deleted")], max_length=1
                    ),
                ),
                (
                    "history_user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "type",
                    models.ForeignKey(
                        blank=True,
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="dex.type",
                        verbose_name="type",
                    ),
                ),
            ],
            options={
                "verbose_name": "historical move",
                "verbose_name_plural": "historical moves",
                "ordering": ("-history_date", "-history_id"),
                "get_latest_by": ("history_date", "history_id"),
            },
            bases=(simple_history.models.HistoricalChanges, models.Model),
        ),
        migrations.CreateModel(
            name="HistoricalMatchup",
            fields=[
                (
                    "id",
                    models.BigIntegerField(
                        auto_created=True, blank=True, db_index=True, verbose_name="ID"
                    ),
                ),
                (
                    "origin",
                    models.CharField(db_index=True, editable=False, max_length=255, null=True),
                ),
                (
                    "multiplier",
                    models.FloatField(
                        choices=[(2.0, "×2"), (1.0, "×1"), (0.5, "×½"), (0.0, "×0")],
                        default=2.0,
                        verbose_name="multiplier",
                    ),
                ),
                (
                    "foresight_lifts",
                    models.BooleanField(default=False, verbose_name="Foresight lifts it"),
                ),
                (
                    "position",
                    models.IntegerField(
                        blank=True,
                        help_text="Rows apply in this order, which changes the rounding. Empty means last.",
                        verbose_name="position",
                    ),
                ),
                ("history_id", models.AutoField(primary_key=True, serialize=False)),
                ("history_date", models.DateTimeField(db_index=True)),
                ("history_change_reason", models.CharField(max_length=100, null=True)),
                (
                    "history_type",
                    models.CharField(
                        choices=[("+", "Created"), ("~", "Changed"), ("-", "Deleted")], max_length=1
                    ),
                ),
                (
                    "history_user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "attacking",
                    models.ForeignKey(
                        blank=True,
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="dex.type",
                        verbose_name="attacking type",
                    ),
                ),
                (
                    "defending",
                    models.ForeignKey(
                        blank=True,
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="dex.type",
                        verbose_name="defending type",
                    ),
                ),
            ],
            options={
                "verbose_name": "historical type match-up",
                "verbose_name_plural": "historical type chart",
                "ordering": ("-history_date", "-history_id"),
                "get_latest_by": ("history_date", "history_id"),
            },
            bases=(simple_history.models.HistoricalChanges, models.Model),
        ),
        migrations.CreateModel(
            name="HistoricalItem",
            fields=[
                (
                    "id",
                    models.BigIntegerField(
                        auto_created=True, blank=True, db_index=True, verbose_name="ID"
                    ),
                ),
                (
                    "origin",
                    models.CharField(db_index=True, editable=False, max_length=255, null=True),
                ),
                (
                    "slug",
                    models.CharField(
                        blank=True,
                        db_index=True,
                        help_text="Its name in links. Made from the name if left empty; old ones keep working.",
                        max_length=80,
                        validators=[
                            django.core.validators.RegexValidator(
                                "\\A[a-z0-9]+(-[a-z0-9]+)*\\Z",
                                "Use lower-case letters and digits, joined by single hyphens, as in mr-mime.",
                            )
                        ],
                        verbose_name="slug",
                    ),
                ),
                (
                    "name",
                    models.CharField(
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="name",
                    ),
                ),
                (
                    "name_es",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="Spanish name",
                    ),
                ),
                ("former_slugs", models.TextField(blank=True, editable=False)),
                (
                    "name_fr",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="French name",
                    ),
                ),
                (
                    "name_de",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="German name",
                    ),
                ),
                (
                    "name_it",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="Italian name",
                    ),
                ),
                (
                    "name_ja",
                    models.CharField(
                        blank=True,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="Japanese name",
                    ),
                ),
                (
                    "description",
                    models.TextField(
                        blank=True,
                        help_text="Leave it empty, and the effect is described with this one's own numbers.",
                        max_length=600,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="description",
                    ),
                ),
                (
                    "description_es",
                    models.TextField(
                        blank=True,
                        max_length=600,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="Spanish description",
                    ),
                ),
                ("pocket", models.CharField(default="items", max_length=40, verbose_name="pocket")),
                ("price", models.IntegerField(default=0, verbose_name="price")),
                (
                    "effect",
                    models.CharField(blank=True, max_length=40, verbose_name="effect when held"),
                ),
                (
                    "bag_effect",
                    models.CharField(blank=True, max_length=40, verbose_name="effect when used"),
                ),
                (
                    "amount",
                    models.IntegerField(
                        default=0,
                        help_text="The N of its effect. A ball's is its multiplier in tenths: 15 for 1.5.",
                        verbose_name="amount",
                    ),
                ),
                (
                    "holders",
                    models.TextField(
                        blank=True,
                        help_text="The only species that it works for. Empty means all.",
                        max_length=2000,
                        verbose_name="only for",
                    ),
                ),
                (
                    "fan_game",
                    models.CharField(
                        blank=True, max_length=40, verbose_name="only in the fan game"
                    ),
                ),
                ("history_id", models.AutoField(primary_key=True, serialize=False)),
                ("history_date", models.DateTimeField(db_index=True)),
                ("history_change_reason", models.CharField(max_length=100, null=True)),
                (
                    "history_type",
                    models.CharField(
                        choices=[("+", "Created"), ("~", "Changed"), ("-", "Deleted")], max_length=1
                    ),
                ),
                (
                    "history_user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "teaches",
                    models.ForeignKey(
                        blank=True,
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="dex.move",
                        verbose_name="teaches",
                    ),
                ),
                (
                    "boosted_type",
                    models.ForeignKey(
                        blank=True,
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="dex.type",
                        verbose_name="boosted type",
                    ),
                ),
            ],
            options={
                "verbose_name": "historical item",
                "verbose_name_plural": "historical items",
                "ordering": ("-history_date", "-history_id"),
                "get_latest_by": ("history_date", "history_id"),
            },
            bases=(simple_history.models.HistoricalChanges, models.Model),
        ),
        migrations.CreateModel(
            name="LearnedMove",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "origin",
                    models.CharField(editable=False, max_length=255, null=True, unique=True),
                ),
                ("method", models.CharField(default="level", max_length=40, verbose_name="method")),
                ("level", models.IntegerField(blank=True, null=True, verbose_name="level")),
                (
                    "games",
                    models.TextField(
                        blank=True, help_text="Empty means all.", verbose_name="games"
                    ),
                ),
                (
                    "move",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="dex.move",
                        verbose_name="move",
                    ),
                ),
                (
                    "species",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="dex.species",
                        verbose_name="species",
                    ),
                ),
            ],
            options={
                "verbose_name": "learned move",
                "verbose_name_plural": "learnsets",
                "constraints": [
                    models.UniqueConstraint(
                        models.F("species"),
                        models.F("move"),
                        models.F("method"),
                        django.db.models.functions.comparison.Coalesce("level", 0),
                        name="dex_learned_once",
                        violation_error_message="It already learns this move in this way.",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Evolution",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "origin",
                    models.CharField(editable=False, max_length=255, null=True, unique=True),
                ),
                ("method", models.CharField(default="level", max_length=40, verbose_name="method")),
                ("level", models.IntegerField(blank=True, null=True, verbose_name="level")),
                ("beauty", models.IntegerField(blank=True, null=True, verbose_name="Beauty")),
                (
                    "item",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="dex.item",
                        verbose_name="item",
                    ),
                ),
                (
                    "source",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="dex.species",
                        verbose_name="evolves from",
                    ),
                ),
                (
                    "target",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="dex.species",
                        verbose_name="evolves into",
                    ),
                ),
            ],
            options={
                "verbose_name": "evolution",
                "verbose_name_plural": "evolutions",
                "unique_together": {("source", "target")},
            },
        ),
        migrations.CreateModel(
            name="Encounter",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "origin",
                    models.CharField(editable=False, max_length=255, null=True, unique=True),
                ),
                (
                    "version",
                    models.CharField(default="emerald", max_length=40, verbose_name="version"),
                ),
                (
                    "area",
                    models.CharField(
                        blank=True,
                        help_text="A part of the location, such as b1f.",
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f\\ufffe\\uffff]",
                                "It cannot hold a line break or a control character.",
                                inverse_match=True,
                            )
                        ],
                        verbose_name="area",
                    ),
                ),
                ("method", models.CharField(default="walk", max_length=40, verbose_name="method")),
                ("min_level", models.IntegerField(verbose_name="lowest level")),
                ("max_level", models.IntegerField(verbose_name="highest level")),
                ("percent", models.IntegerField(default=100, verbose_name="percent")),
                (
                    "location",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="dex.location",
                        verbose_name="location",
                    ),
                ),
                (
                    "species",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="dex.species",
                        verbose_name="species",
                    ),
                ),
            ],
            options={
                "verbose_name": "encounter",
                "verbose_name_plural": "encounters",
                "unique_together": {("version", "location", "area", "method", "species")},
            },
        ),
        migrations.CreateModel(
            name="TeamMember",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "origin",
                    models.CharField(editable=False, max_length=255, null=True, unique=True),
                ),
                ("level", models.IntegerField(default=50, verbose_name="level")),
                ("slot", models.IntegerField(verbose_name="place in the team")),
                (
                    "iv",
                    models.IntegerField(
                        default=0, help_text="The same for all six stats.", verbose_name="IV"
                    ),
                ),
                (
                    "ability",
                    models.ForeignKey(
                        blank=True,
                        help_text="Empty means its species' first.",
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="dex.ability",
                        verbose_name="ability",
                    ),
                ),
                (
                    "item",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="dex.item",
                        verbose_name="item",
                    ),
                ),
                (
                    "move1",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="dex.move",
                        verbose_name="move 1",
                    ),
                ),
                (
                    "move2",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="dex.move",
                        verbose_name="move 2",
                    ),
                ),
                (
                    "move3",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="dex.move",
                        verbose_name="move 3",
                    ),
                ),
                (
                    "move4",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="dex.move",
                        verbose_name="move 4",
                    ),
                ),
                (
                    "nature",
                    models.ForeignKey(
                        blank=True,
                        help_text="Empty means a neutral one.",
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="dex.nature",
                        verbose_name="nature",
                    ),
                ),
                (
                    "species",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="dex.species",
                        verbose_name="species",
                    ),
                ),
                (
                    "trainer",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="dex.trainer",
                        verbose_name="trainer",
                    ),
                ),
            ],
            options={
                "verbose_name": "team member",
                "verbose_name_plural": "team members",
                "ordering": ["trainer_id", "slot"],
                "unique_together": {("trainer", "slot")},
            },
        ),
        migrations.CreateModel(
            name="Matchup",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "origin",
                    models.CharField(editable=False, max_length=255, null=True, unique=True),
                ),
                (
                    "multiplier",
                    models.FloatField(
                        choices=[(2.0, "×2"), (1.0, "×1"), (0.5, "×½"), (0.0, "×0")],
                        default=2.0,
                        verbose_name="multiplier",
                    ),
                ),
                (
                    "foresight_lifts",
                    models.BooleanField(default=False, verbose_name="Foresight lifts it"),
                ),
                (
                    "position",
                    models.IntegerField(
                        blank=True,
                        help_text="Rows apply in this order, which changes the rounding. Empty means last.",
                        verbose_name="position",
                    ),
                ),
                (
                    "attacking",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="dex.type",
                        verbose_name="attacking type",
                    ),
                ),
                (
                    "defending",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="dex.type",
                        verbose_name="defending type",
                    ),
                ),
            ],
            options={
                "verbose_name": "type match-up",
                "verbose_name_plural": "type chart",
                "ordering": ["position"],
                "unique_together": {("attacking", "defending")},
            },
        ),
        migrations.CreateModel(
            name="WildItem",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "origin",
                    models.CharField(editable=False, max_length=255, null=True, unique=True),
                ),
                ("game", models.CharField(default="emerald", max_length=40, verbose_name="game")),
                ("percent", models.IntegerField(default=5, verbose_name="percent")),
                (
                    "item",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="dex.item",
                        verbose_name="item",
                    ),
                ),
                (
                    "species",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="dex.species",
                        verbose_name="species",
                    ),
                ),
            ],
            options={
                "verbose_name": "wild held item",
                "verbose_name_plural": "wild held items",
                "unique_together": {("species", "item", "game")},
            },
        ),
    ]
