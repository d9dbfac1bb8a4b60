"""`exp` and `log` from the four basic operations, as the libraries' differ in their last bit."""

LN_2 = 0.6931471805599453
MAX_EXPONENT = 40.0
TINY = 1e-30


def exp(x: float) -> float:
    """Right to about 8 digits. `x` is first brought to within `MAX_EXPONENT` of 0."""
    x = min(max(x, -MAX_EXPONENT), MAX_EXPONENT)
    doublings = int(x * (1 / LN_2) + 60.5) - 60
    r = x - doublings * LN_2
    high = 1 / 24 + r * (1 / 120) + r * r * (1 / 720 + r * (1 / 5040))
    series = 1 + r + r * r * (1 / 2 + r * (1 / 6) + r * r * high)
    return series * (1 << doublings) if doublings >= 0 else series / (1 << -doublings)


def log(x: float) -> float:
    """Right to about 8 decimals. Anything under `TINY` counts as that."""
    x, doublings = max(x, TINY), 0
    while x > 1.42:
        x, doublings = x / 2, doublings + 1
    while x < 0.7:
        x, doublings = x * 2, doublings - 1
    z = (x - 1) / (x + 1)
    w = z * z
    return doublings * LN_2 + 2 * z * (1 + w * (1 / 3 + w * (1 / 5 + w * (1 / 7 + w * (1 / 9)))))
