# fmt: off

import django.core.validators
import django.db.models.deletion
import simple_history.models
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('dex', '0001_initial'),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name='Game',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('origin', models.CharField(editable=False, max_length=255, null=True, unique=True)),
                ('slug', models.CharField(blank=True, help_text='Its name in links. Made from the name if left empty; old ones keep working.', max_length=80, unique=True, validators=[django.core.validators.RegexValidator('\\A[a-z0-9]+(-[a-z0-9]+)*\\Z', 'Use lower-case letters and digits, joined by single hyphens, as in mr-mime.')], verbose_name='slug')),
                ('name', models.CharField(max_length=60, validators=[django.core.validators.RegexValidator('[\\x00-\\x1f\\x7f\\ufffe\\uffff]', 'It cannot hold a line break or a control character.', inverse_match=True)], verbose_name='name')),
                ('name_es', models.CharField(blank=True, max_length=60, validators=[django.core.validators.RegexValidator('[\\x00-\\x1f\\x7f\\ufffe\\uffff]', 'It cannot hold a line break or a control character.', inverse_match=True)], verbose_name='Spanish name')),
                ('former_slugs', models.TextField(blank=True, editable=False)),
                ('base', models.CharField(default='emerald', help_text="The cartridge whose trainers' AI, badges and save files it has.", max_length=40, verbose_name='built on')),
            ],
            options={
                'verbose_name': 'game',
                'verbose_name_plural': 'games',
                'ordering': ['pk'],
            },
        ),
        migrations.AddField(
            model_name='historicalteammember',
            name='evs',
            field=models.CharField(blank=True, help_text='HP/Atk/Def/SpA/SpD/Spe. Empty means none.', max_length=23, verbose_name='EVs'),
        ),
        migrations.AddField(
            model_name='historicalteammember',
            name='friendship',
            field=models.IntegerField(blank=True, help_text="Empty means its species' base friendship.", null=True, verbose_name='friendship'),
        ),
        migrations.AddField(
            model_name='historicalteammember',
            name='gender',
            field=models.CharField(blank=True, max_length=40, verbose_name='gender'),
        ),
        migrations.AddField(
            model_name='historicalteammember',
            name='ivs',
            field=models.CharField(blank=True, help_text='HP/Atk/Def/SpA/SpD/Spe, if they are not all the same.', max_length=23, verbose_name='IVs'),
        ),
        migrations.AddField(
            model_name='historicaltrainer',
            name='ai',
            field=models.TextField(blank=True, default='check-bad-move', help_text='Bosses have the first three. With none, it picks its moves at random.', verbose_name='AI'),
        ),
        migrations.AddField(
            model_name='historicaltrainer',
            name='area',
            field=models.CharField(blank=True, help_text='A part of the location, such as b1f.', max_length=60, validators=[django.core.validators.RegexValidator('[\\x00-\\x1f\\x7f\\ufffe\\uffff]', 'It cannot hold a line break or a control character.', inverse_match=True)], verbose_name='area'),
        ),
        migrations.AddField(
            model_name='historicaltrainer',
            name='location',
            field=models.ForeignKey(blank=True, db_constraint=False, null=True, on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='dex.location', verbose_name='location'),
        ),
        migrations.AddField(
            model_name='historicaltrainer',
            name='met',
            field=models.BooleanField(default=True, verbose_name='can be met'),
        ),
        migrations.AddField(
            model_name='historicaltrainer',
            name='partner',
            field=models.ForeignKey(blank=True, db_constraint=False, help_text='Another trainer, who always fights beside this one.', null=True, on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='dex.trainer', verbose_name='partner'),
        ),
        migrations.AddField(
            model_name='historicaltrainer',
            name='player',
            field=models.CharField(blank=True, max_length=40, verbose_name='only if the player is'),
        ),
        migrations.AddField(
            model_name='historicaltrainer',
            name='rematch',
            field=models.IntegerField(default=0, help_text='0 for a first fight.', verbose_name='rematch'),
        ),
        migrations.AddField(
            model_name='historicaltrainer',
            name='role',
            field=models.CharField(blank=True, max_length=40, verbose_name='role'),
        ),
        migrations.AddField(
            model_name='historicaltrainer',
            name='split',
            field=models.IntegerField(blank=True, help_text='The gym that it comes before or is: 1 to 8, 9 up to the Champion, 10 after.', null=True, verbose_name='split'),
        ),
        migrations.AddField(
            model_name='historicaltrainer',
            name='starter',
            field=models.ForeignKey(blank=True, db_constraint=False, null=True, on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='dex.species', verbose_name="only if the player's starter is"),
        ),
        migrations.AddField(
            model_name='historicaltrainer',
            name='story_order',
            field=models.IntegerField(blank=True, help_text="Its game's trainers are listed by this number. Empty means last.", null=True, verbose_name='story order'),
        ),
        migrations.AddField(
            model_name='historicaltrainer',
            name='version',
            field=models.CharField(blank=True, max_length=40, verbose_name='only in the version'),
        ),
        migrations.AddField(
            model_name='historicaltrainer',
            name='weather',
            field=models.CharField(blank=True, max_length=40, verbose_name='weather'),
        ),
        migrations.AddField(
            model_name='teammember',
            name='evs',
            field=models.CharField(blank=True, help_text='HP/Atk/Def/SpA/SpD/Spe. Empty means none.', max_length=23, verbose_name='EVs'),
        ),
        migrations.AddField(
            model_name='teammember',
            name='friendship',
            field=models.IntegerField(blank=True, help_text="Empty means its species' base friendship.", null=True, verbose_name='friendship'),
        ),
        migrations.AddField(
            model_name='teammember',
            name='gender',
            field=models.CharField(blank=True, max_length=40, verbose_name='gender'),
        ),
        migrations.AddField(
            model_name='teammember',
            name='ivs',
            field=models.CharField(blank=True, help_text='HP/Atk/Def/SpA/SpD/Spe, if they are not all the same.', max_length=23, verbose_name='IVs'),
        ),
        migrations.AddField(
            model_name='trainer',
            name='ai',
            field=models.TextField(blank=True, default='check-bad-move', help_text='Bosses have the first three. With none, it picks its moves at random.', verbose_name='AI'),
        ),
        migrations.AddField(
            model_name='trainer',
            name='area',
            field=models.CharField(blank=True, help_text='A part of the location, such as b1f.', max_length=60, validators=[django.core.validators.RegexValidator('[\\x00-\\x1f\\x7f\\ufffe\\uffff]', 'It cannot hold a line break or a control character.', inverse_match=True)], verbose_name='area'),
        ),
        migrations.AddField(
            model_name='trainer',
            name='location',
            field=models.ForeignKey(blank=True, null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='dex.location', verbose_name='location'),
        ),
        migrations.AddField(
            model_name='trainer',
            name='met',
            field=models.BooleanField(default=True, verbose_name='can be met'),
        ),
        migrations.AddField(
            model_name='trainer',
            name='partner',
            field=models.ForeignKey(blank=True, help_text='Another trainer, who always fights beside this one.', null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='dex.trainer', verbose_name='partner'),
        ),
        migrations.AddField(
            model_name='trainer',
            name='player',
            field=models.CharField(blank=True, max_length=40, verbose_name='only if the player is'),
        ),
        migrations.AddField(
            model_name='trainer',
            name='rematch',
            field=models.IntegerField(default=0, help_text='0 for a first fight.', verbose_name='rematch'),
        ),
        migrations.AddField(
            model_name='trainer',
            name='role',
            field=models.CharField(blank=True, max_length=40, verbose_name='role'),
        ),
        migrations.AddField(
            model_name='trainer',
            name='split',
            field=models.IntegerField(blank=True, help_text='The gym that it comes before or is: 1 to 8, 9 up to the Champion, 10 after.', null=True, verbose_name='split'),
        ),
        migrations.AddField(
            model_name='trainer',
            name='starter',
            field=models.ForeignKey(blank=True, null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='dex.species', verbose_name="only if the player's starter is"),
        ),
        migrations.AddField(
            model_name='trainer',
            name='story_order',
            field=models.IntegerField(blank=True, help_text="Its game's trainers are listed by this number. Empty means last.", null=True, verbose_name='story order'),
        ),
        migrations.AddField(
            model_name='trainer',
            name='version',
            field=models.CharField(blank=True, max_length=40, verbose_name='only in the version'),
        ),
        migrations.AddField(
            model_name='trainer',
            name='weather',
            field=models.CharField(blank=True, max_length=40, verbose_name='weather'),
        ),
        migrations.CreateModel(
            name='HistoricalGame',
            fields=[
                ('id', models.BigIntegerField(auto_created=True, blank=True, db_index=True, verbose_name='ID')),
                ('origin', models.CharField(db_index=True, editable=False, max_length=255, null=True)),
                ('slug', models.CharField(blank=True, db_index=True, help_text='Its name in links. Made from the name if left empty; old ones keep working.', max_length=80, validators=[django.core.validators.RegexValidator('\\A[a-z0-9]+(-[a-z0-9]+)*\\Z', 'Use lower-case letters and digits, joined by single hyphens, as in mr-mime.')], verbose_name='slug')),
                ('name', models.CharField(max_length=60, validators=[django.core.validators.RegexValidator('[\\x00-\\x1f\\x7f\\ufffe\\uffff]', 'It cannot hold a line break or a control character.', inverse_match=True)], verbose_name='name')),
                ('name_es', models.CharField(blank=True, max_length=60, validators=[django.core.validators.RegexValidator('[\\x00-\\x1f\\x7f\\ufffe\\uffff]', 'It cannot hold a line break or a control character.', inverse_match=True)], verbose_name='Spanish name')),
                ('former_slugs', models.TextField(blank=True, editable=False)),
                ('base', models.CharField(default='emerald', help_text="The cartridge whose trainers' AI, badges and save files it has.", max_length=40, verbose_name='built on')),
                ('history_id', models.AutoField(primary_key=True, serialize=False)),
                ('history_date', models.DateTimeField(db_index=True)),
                ('history_change_reason', models.CharField(max_length=100, null=True)),
                ('history_type', models.CharField(choices=[('+', 'Created'), ('~', 'Changed'), ('-', 'Deleted')], max_length=1)),
                ('history_user', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to=settings.AUTH_USER_MODEL)),
            ],
            options={
                'verbose_name': 'historical game',
                'verbose_name_plural': 'historical games',
                'ordering': ('-history_date', '-history_id'),
                'get_latest_by': ('history_date', 'history_id'),
            },
            bases=(simple_history.models.HistoricalChanges, models.Model),
        ),
        migrations.CreateModel(
            name='HistoricalVersion',
            fields=[
                ('id', models.BigIntegerField(auto_created=True, blank=True, db_index=True, verbose_name='ID')),
                ('origin', models.CharField(db_index=True, editable=False, max_length=255, null=True)),
                ('slug', models.CharField(blank=True, db_index=True, help_text='Its name in links. Made from the name if left empty; old ones keep working.', max_length=80, validators=[django.core.validators.RegexValidator('\\A[a-z0-9]+(-[a-z0-9]+)*\\Z', 'Use lower-case letters and digits, joined by single hyphens, as in mr-mime.')], verbose_name='slug')),
                ('name', models.CharField(max_length=60, validators=[django.core.validators.RegexValidator('[\\x00-\\x1f\\x7f\\ufffe\\uffff]', 'It cannot hold a line break or a control character.', inverse_match=True)], verbose_name='name')),
                ('name_es', models.CharField(blank=True, max_length=60, validators=[django.core.validators.RegexValidator('[\\x00-\\x1f\\x7f\\ufffe\\uffff]', 'It cannot hold a line break or a control character.', inverse_match=True)], verbose_name='Spanish name')),
                ('former_slugs', models.TextField(blank=True, editable=False)),
                ('history_id', models.AutoField(primary_key=True, serialize=False)),
                ('history_date', models.DateTimeField(db_index=True)),
                ('history_change_reason', models.CharField(max_length=100, null=True)),
                ('history_type', models.CharField(choices=[('+', 'Created'), ('~', 'Changed'), ('-', 'Deleted')], max_length=1)),
                ('game', models.ForeignKey(blank=True, db_constraint=False, null=True, on_delete=django.db.models.deletion.DO_NOTHING, related_name='+', to='dex.game', verbose_name='game')),
                ('history_user', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to=settings.AUTH_USER_MODEL)),
            ],
            options={
                'verbose_name': 'historical version',
                'verbose_name_plural': 'historical versions',
                'ordering': ('-history_date', '-history_id'),
                'get_latest_by': ('history_date', 'history_id'),
            },
            bases=(simple_history.models.HistoricalChanges, models.Model),
        ),
        migrations.CreateModel(
            name='Version',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('origin', models.CharField(editable=False, max_length=255, null=True, unique=True)),
                ('slug', models.CharField(blank=True, help_text='Its name in links. Made from the name if left empty; old ones keep working.', max_length=80, unique=True, validators=[django.core.validators.RegexValidator('\\A[a-z0-9]+(-[a-z0-9]+)*\\Z', 'Use lower-case letters and digits, joined by single hyphens, as in mr-mime.')], verbose_name='slug')),
                ('name', models.CharField(max_length=60, validators=[django.core.validators.RegexValidator('[\\x00-\\x1f\\x7f\\ufffe\\uffff]', 'It cannot hold a line break or a control character.', inverse_match=True)], verbose_name='name')),
                ('name_es', models.CharField(blank=True, max_length=60, validators=[django.core.validators.RegexValidator('[\\x00-\\x1f\\x7f\\ufffe\\uffff]', 'It cannot hold a line break or a control character.', inverse_match=True)], verbose_name='Spanish name')),
                ('former_slugs', models.TextField(blank=True, editable=False)),
                ('game', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='dex.game', verbose_name='game')),
            ],
            options={
                'verbose_name': 'version',
                'verbose_name_plural': 'versions',
                'ordering': ['pk'],
            },
        ),
    ]
