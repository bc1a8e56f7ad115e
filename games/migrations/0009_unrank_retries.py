from django.db import migrations

# The results' triggers have the percentiles follow at the next recompute.
MARK_RETRIES = """
    UPDATE games_result SET is_retry = TRUE WHERE won AND EXISTS (
        SELECT 1 FROM games_result loss
        WHERE loss.player_id = games_result.player_id AND loss.variant = games_result.variant
        AND loss.hand = games_result.hand AND NOT loss.won
        AND loss.finished_at <= games_result.finished_at
    )
"""


class Migration(migrations.Migration):
    dependencies = [("games", "0008_ranking_by_first_game")]

    operations = [migrations.RunSQL(MARK_RETRIES, migrations.RunSQL.noop)]
