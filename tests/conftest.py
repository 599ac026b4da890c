from hypothesis import HealthCheck, settings

# Seeded, so that a red run is red for everyone; no deadlines, since machines differ.
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
