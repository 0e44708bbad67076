from hypothesis import HealthCheck, settings

from tests.query_plans import no_table_scans  # noqa: F401

# Seeded and untimed, so that a run's outcome depends on the code alone.
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
