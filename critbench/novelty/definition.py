"""The numbers that define the measure."""

LENGTHS = range(5, 13)
SHORTEST_SPAN = LENGTHS[0]
LONGEST_SPAN = 24  # of a near-verbatim span or window, in words; a verbatim match has no limit
WINDOW_WORDS = 100
SCALE = 1000  # cosines are whole thousandths, so that every machine and shard decides alike
DEFAULT_THRESHOLD = 0.85
LOWEST_THRESHOLD = 0.7
DEFAULT_EMBEDDING = "sentence-transformers/all-MiniLM-L6-v2"
SHARD_MEGABYTES = 60  # of text, or about 8 M words
