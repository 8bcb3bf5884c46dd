# fmt: off

import django.core.validators
import django.db.models.deletion
import simple_history.models
from django.conf import settings
from django.db import migrations, models


def keep_neutral_natures(apps, schema_editor):
    """An empty nature meant a neutral one, and from now on means the one that the game derives."""
    neutral = apps.get_model("dex", "Nature").objects.filter(origin="hardy").first()
    apps.get_model("dex", "TeamMember").objects.filter(nature=None).update(nature=neutral)


class Migration(migrations.Migration):

    dependencies = [
        ('dex', '0002_trainers_story_and_games'),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name='Logo',
            fields=[
                ('site', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, primary_key=True, serialize=False, to='dex.settings')),
                ('png', models.BinaryField()),
                ('version', models.CharField(max_length=16)),
            ],
            options={
                'default_permissions': (),
            },
        ),
        migrations.AddField(
            model_name='ability',
            name='unknown_effect',
            field=models.CharField(blank=True, help_text='Name it here, and every result that uses this one says that it may be wrong.', max_length=60, validators=[django.core.validators.RegexValidator('[\\x00-\\x1f\\x7f\\ufffe\\uffff]', 'It cannot hold a line break or a control character.', inverse_match=True)], verbose_name='effect that the site lacks'),
        ),
        migrations.AddField(
            model_name='historicalability',
            name='unknown_effect',
            field=models.CharField(blank=True, help_text='Name it here, and every result that uses this one says that it may be wrong.', max_length=60, validators=[django.core.validators.RegexValidator('[\\x00-\\x1f\\x7f\\ufffe\\uffff]', 'It cannot hold a line break or a control character.', inverse_match=True)], verbose_name='effect that the site lacks'),
        ),
        migrations.AddField(
            model_name='historicalitem',
            name='unknown_effect',
            field=models.CharField(blank=True, help_text='Name it here, and every result that uses this one says that it may be wrong.', max_length=60, validators=[django.core.validators.RegexValidator('[\\x00-\\x1f\\x7f\\ufffe\\uffff]', 'It cannot hold a line break or a control character.', inverse_match=True)], verbose_name='effect that the site lacks'),
        ),
        migrations.AddField(
            model_name='historicallearnedmove',
            name='not_in',
            field=models.TextField(blank=True, help_text='A fan game has the moves of the cartridge that it is built on, but for these.', verbose_name='not in'),
        ),
        migrations.AddField(
            model_name='historicalmove',
            name='unknown_effect',
            field=models.CharField(blank=True, help_text='Name it here, and every result that uses this one says that it may be wrong.', max_length=60, validators=[django.core.validators.RegexValidator('[\\x00-\\x1f\\x7f\\ufffe\\uffff]', 'It cannot hold a line break or a control character.', inverse_match=True)], verbose_name='effect that the site lacks'),
        ),
        migrations.AddField(
            model_name='historicalsettings',
            name='badge_boosts',
            field=models.BooleanField(default=True, verbose_name="badges raise the player's stats"),
        ),
        migrations.AddField(
            model_name='historicalsettings',
            name='critical_multiplier',
            field=models.FloatField(default=2, help_text='2 on the cartridge, and 1.5 from Generation 6 on.', validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(4)], verbose_name="critical hit's multiplier"),
        ),
        migrations.AddField(
            model_name='historicalsettings',
            name='critical_odds',
            field=models.CharField(default='16/8/4/3/2', help_text='One in how many hits is critical, at each of five levels: 16/8/4/3/2 on the cartridge, and 24/8/2/1/1 from Generation 7 on.', max_length=19, verbose_name="critical hit's odds"),
        ),
        migrations.AddField(
            model_name='historicalsettings',
            name='explosion_halves_defense',
            field=models.BooleanField(default=True, verbose_name='Explosion halves Defense'),
        ),
        migrations.AddField(
            model_name='historicalsettings',
            name='hidden_games',
            field=models.TextField(blank=True, help_text='With their trainers, encounters and places. Nothing is deleted.', verbose_name='games to hide'),
        ),
        migrations.AddField(
            model_name='historicalsettings',
            name='hidden_rules',
            field=models.TextField(blank=True, verbose_name='rule sets to hide'),
        ),
        migrations.AddField(
            model_name='historicalsettings',
            name='hidden_sections',
            field=models.TextField(blank=True, verbose_name='sections to hide'),
        ),
        migrations.AddField(
            model_name='historicalsettings',
            name='hidden_sets',
            field=models.TextField(blank=True, verbose_name='ready-made sets to hide'),
        ),
        migrations.AddField(
            model_name='historicalsettings',
            name='tagline',
            field=models.CharField(blank=True, max_length=200, validators=[django.core.validators.RegexValidator('[\\x00-\\x1f\\x7f\\ufffe\\uffff]', 'It cannot hold a line break or a control character.', inverse_match=True)], verbose_name='a line about it'),
        ),
        migrations.AddField(
            model_name='historicalsettings',
            name='title',
            field=models.CharField(blank=True, help_text='Empty means Gen 3 Calc.', max_length=60, validators=[django.core.validators.RegexValidator('[\\x00-\\x1f\\x7f\\ufffe\\uffff]', 'It cannot hold a line break or a control character.', inverse_match=True)], verbose_name="site's name"),
        ),
        migrations.AddField(
            model_name='historicaltrainer',
            name='female',
            field=models.BooleanField(default=False, help_text="The games derive her Pokémon's natures and genders otherwise.", verbose_name='a woman or a girl'),
        ),
        migrations.AddField(
            model_name='item',
            name='unknown_effect',
            field=models.CharField(blank=True, help_text='Name it here, and every result that uses this one says that it may be wrong.', max_length=60, validators=[django.core.validators.RegexValidator('[\\x00-\\x1f\\x7f\\ufffe\\uffff]', 'It cannot hold a line break or a control character.', inverse_match=True)], verbose_name='effect that the site lacks'),
        ),
        migrations.AddField(
            model_name='learnedmove',
            name='not_in',
            field=models.TextField(blank=True, help_text='A fan game has the moves of the cartridge that it is built on, but for these.', verbose_name='not in'),
        ),
        migrations.AddField(
            model_name='move',
            name='unknown_effect',
            field=models.CharField(blank=True, help_text='Name it here, and every result that uses this one says that it may be wrong.', max_length=60, validators=[django.core.validators.RegexValidator('[\\x00-\\x1f\\x7f\\ufffe\\uffff]', 'It cannot hold a line break or a control character.', inverse_match=True)], verbose_name='effect that the site lacks'),
        ),
        migrations.AddField(
            model_name='settings',
            name='badge_boosts',
            field=models.BooleanField(default=True, verbose_name="badges raise the player's stats"),
        ),
        migrations.AddField(
            model_name='settings',
            name='critical_multiplier',
            field=models.FloatField(default=2, help_text='2 on the cartridge, and 1.5 from Generation 6 on.', validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(4)], verbose_name="critical hit's multiplier"),
        ),
        migrations.AddField(
            model_name='settings',
            name='critical_odds',
            field=models.CharField(default='16/8/4/3/2', help_text='One in how many hits is critical, at each of five levels: 16/8/4/3/2 on the cartridge, and 24/8/2/1/1 from Generation 7 on.', max_length=19, verbose_name="critical hit's odds"),
        ),
        migrations.AddField(
            model_name='settings',
            name='explosion_halves_defense',
            field=models.BooleanField(default=True, verbose_name='Explosion halves Defense'),
        ),
        migrations.AddField(
            model_name='settings',
            name='hidden_games',
            field=models.TextField(blank=True, help_text='With their trainers, encounters and places. Nothing is deleted.', verbose_name='games to hide'),
        ),
        migrations.AddField(
            model_name='settings',
            name='hidden_rules',
            field=models.TextField(blank=True, verbose_name='rule sets to hide'),
        ),
        migrations.AddField(
            model_name='settings',
            name='hidden_sections',
            field=models.TextField(blank=True, verbose_name='sections to hide'),
        ),
        migrations.AddField(
            model_name='settings',
            name='hidden_sets',
            field=models.TextField(blank=True, verbose_name='ready-made sets to hide'),
        ),
        migrations.AddField(
            model_name='settings',
            name='tagline',
            field=models.CharField(blank=True, max_length=200, validators=[django.core.validators.RegexValidator('[\\x00-\\x1f\\x7f\\ufffe\\uffff]', 'It cannot hold a line break or a control character.', inverse_match=True)], verbose_name='a line about it'),
        ),
        migrations.AddField(
            model_name='settings',
            name='title',
            field=models.CharField(blank=True, help_text='Empty means Gen 3 Calc.', max_length=60, validators=[django.core.validators.RegexValidator('[\\x00-\\x1f\\x7f\\ufffe\\uffff]', 'It cannot hold a line break or a control character.', inverse_match=True)], verbose_name="site's name"),
        ),
        migrations.AddField(
            model_name='trainer',
            name='female',
            field=models.BooleanField(default=False, help_text="The games derive her Pokémon's natures and genders otherwise.", verbose_name='a woman or a girl'),
        ),
        migrations.AlterField(
            model_name='historicalreadyset',
            name='nature',
            field=models.ForeignKey(blank=True, db_constraint=False, help_text='Empty means a neutral one, or for a trainer the one that the game derives.', null=True, on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='dex.nature', verbose_name='nature'),
        ),
        migrations.AlterField(
            model_name='historicalteammember',
            name='nature',
            field=models.ForeignKey(blank=True, db_constraint=False, help_text='Empty means a neutral one, or for a trainer the one that the game derives.', null=True, on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='dex.nature', verbose_name='nature'),
        ),
        migrations.AlterField(
            model_name='readyset',
            name='nature',
            field=models.ForeignKey(blank=True, help_text='Empty means a neutral one, or for a trainer the one that the game derives.', null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='dex.nature', verbose_name='nature'),
        ),
        migrations.AlterField(
            model_name='teammember',
            name='nature',
            field=models.ForeignKey(blank=True, help_text='Empty means a neutral one, or for a trainer the one that the game derives.', null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='dex.nature', verbose_name='nature'),
        ),
        migrations.CreateModel(
            name='HistoricalSaveNumber',
            fields=[
                ('id', models.BigIntegerField(auto_created=True, blank=True, db_index=True, verbose_name='ID')),
                ('origin', models.CharField(db_index=True, editable=False, max_length=255, null=True)),
                ('kind', models.CharField(default='species', max_length=40, verbose_name='kind')),
                ('number', models.IntegerField(verbose_name='number')),
                ('means', models.CharField(max_length=80, validators=[django.core.validators.RegexValidator('\\A[a-z0-9]+(-[a-z0-9]+)*\\Z', 'Use lower-case letters and digits, joined by single hyphens, as in mr-mime.')], verbose_name='slug that it means')),
                ('history_id', models.AutoField(primary_key=True, serialize=False)),
                ('history_date', models.DateTimeField(db_index=True)),
                ('history_change_reason', models.CharField(max_length=100, null=True)),
                ('history_type', models.CharField(choices=[('+', 'Created'), ('~', 'Changed'), ('-', 'Deleted')], max_length=1)),
                ('game', models.ForeignKey(blank=True, db_constraint=False, null=True, on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='dex.game', verbose_name='game')),
                ('history_user', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to=settings.AUTH_USER_MODEL)),
            ],
            options={
                'verbose_name': 'historical number in a save file',
                'verbose_name_plural': 'historical numbers in save files',
                'ordering': ('-history_date', '-history_id'),
                'get_latest_by': ('history_date', 'history_id'),
            },
            bases=(simple_history.models.HistoricalChanges, models.Model),
        ),
        migrations.CreateModel(
            name='SaveNumber',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('origin', models.CharField(editable=False, max_length=255, null=True, unique=True)),
                ('kind', models.CharField(default='species', max_length=40, verbose_name='kind')),
                ('number', models.IntegerField(verbose_name='number')),
                ('means', models.CharField(max_length=80, validators=[django.core.validators.RegexValidator('\\A[a-z0-9]+(-[a-z0-9]+)*\\Z', 'Use lower-case letters and digits, joined by single hyphens, as in mr-mime.')], verbose_name='slug that it means')),
                ('game', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='dex.game', verbose_name='game')),
            ],
            options={
                'verbose_name': 'number in a save file',
                'verbose_name_plural': 'numbers in save files',
                'ordering': ['game_id', 'kind', 'number'],
                'unique_together': {('game', 'kind', 'number')},
            },
        ),
        migrations.RunPython(keep_neutral_natures, migrations.RunPython.noop),
    ]
