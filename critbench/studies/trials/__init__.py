"""What `duel` and `sweep` share: arms answer tasks, and judges read the answers blind."""

from pathlib import Path

DATA = Path(__file__).parent / "data"
TRIAL_FORMAT = 1
