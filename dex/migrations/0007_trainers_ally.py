import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("dex", "0006_costs_in_other_currencies"),
    ]

    operations = [
        migrations.AddField(
            model_name="historicaltrainer",
            name="ally",
            field=models.ForeignKey(
                blank=True,
                db_constraint=False,
                help_text="A trainer who fights beside the player against this one.",
                null=True,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="+",
                to="dex.trainer",
                verbose_name="the player's ally",
            ),
        ),
        migrations.AddField(
            model_name="trainer",
            name="ally",
            field=models.ForeignKey(
                blank=True,
                help_text="A trainer who fights beside the player against this one.",
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="dex.trainer",
                verbose_name="the player's ally",
            ),
        ),
    ]
